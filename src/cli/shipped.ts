import { join } from "node:path";

/** The path of something in the package's `dist` folder. The built CLI is a script in `dist/cli`. */
export function shipped(path: string): string {
  return join(__dirname, "..", path);
}
