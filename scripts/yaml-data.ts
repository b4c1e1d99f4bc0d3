import type { Plugin } from "vite";
import { parse } from "yaml";
import { ascii } from "./ascii.ts";

/** Compiles an imported YAML file to JSON text, which is the quickest form for an engine to load. */
export function yamlData(): Plugin {
  return {
    name: "yaml-data",
    transform: {
      filter: { id: /\.yaml$/ },
      handler: (source) => ({
        code: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(ascii(JSON.stringify(parse(source))))});`,
        map: null,
      }),
    },
  };
}
