import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import manifest from "../../package.json" with { type: "json" };

/** Runs a program, and gives its output. A failure carries everything that it printed. */
export async function run(cwd: string, [program, ...words]: string[], env = {}): Promise<string> {
  try {
    return (await promisify(execFile)(program, words, { cwd, env: { ...process.env, ...env } })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/**
 * A project outside the checkout that has the packed Setpiece, and beside it only the dependencies that it declares.
 * They are linked from the checkout, so that no registry is called.
 */
export async function installed(): Promise<string> {
  const project = mkdtempSync(join(tmpdir(), "setpiece-"));
  const [source, target] = [join(project, "source"), join(project, "node_modules/setpiece")];
  for (const name of readdirSync(".").filter((name) => !/^(node_modules|bench|site|\..*)$/.test(name))) {
    cpSync(name, join(source, name), { recursive: true });
  }
  // Packing would otherwise build again.
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = await run(source, ["npm", "pack", "--silent", "--offline", "--no-update-notifier"]);
  mkdirSync(target, { recursive: true });
  await run(target, ["tar", "-xzf", join(source, tarball.trim()), "--strip-components=1"]);
  for (const name of [...Object.keys(manifest.dependencies), "@types/node"]) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
  return project;
}
