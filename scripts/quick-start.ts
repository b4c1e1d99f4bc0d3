import { isBuiltin } from "node:module";
import type { Plugin } from "vite";
import { ascii } from "./ascii.ts";

const LAZY = "\0lazy:";

/** Node has these ready before any script starts. */
const LOADED = ["node:fs", "node:path"];

/**
 * Makes a bundle of the CLI into one function for `src/cli/launch.cjs` to run, whose modules and outside packages are
 * each set up only when a command reaches them.
 */
export function quickStart(packages: readonly string[]): Plugin {
  const isOutside = (id: string): boolean =>
    isBuiltin(id) || packages.some((name) => id === name || id.startsWith(`${name}/`));
  return {
    name: "quick-start",
    enforce: "pre",
    resolveId(id, importer) {
      if (!isOutside(id)) return;
      if (importer?.startsWith(LAZY) || LOADED.includes(id)) return { id, external: true };
      // Commander asks for this at once, to run subcommands that are programs. Setpiece has none.
      const isUnused = id === "node:child_process" && importer?.includes("/commander/");
      return `${LAZY}${isUnused ? "" : id}.cjs`;
    },
    load(id) {
      if (!id.startsWith(LAZY)) return;
      const name = id.slice(LAZY.length, -".cjs".length);
      if (name === "node:process") return "module.exports = process;";
      // A package that is an ES module has its own default export.
      const required = `const found = require(${JSON.stringify(name)});
        module.exports = found[Symbol.toStringTag] === "Module" && found.default ? Object.assign(found.default, found) : found;`;
      return name === "" ? "module.exports = {};" : required;
    },
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== "chunk") continue;
        chunk.code = `(function (require, __filename, __dirname) { const exports = {}; ${ascii(chunk.code)}\nreturn exports.run; })`;
      }
    },
  };
}
