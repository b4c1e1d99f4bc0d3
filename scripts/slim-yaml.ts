import { type Plugin, parseSync } from "vite";

/**
 * js-yaml is one file, which builds the schemas and patterns of its writer as it loads. This gives the module that
 * writes a copy of its own, and marks every constant as pure, so that the readers' copy is left with the parser alone.
 */
export function slimYaml(): Plugin {
  return {
    name: "slim-yaml",
    enforce: "pre",
    resolveId: {
      filter: { id: /^js-yaml$/ },
      async handler(id, importer) {
        const found = await this.resolve(id, importer);
        return found && importer?.endsWith("/character-text.ts") ? `${found.id}?writer` : found;
      },
    },
    transform: {
      filter: { id: /\/js-yaml\.mjs(\?writer)?$/ },
      handler(source) {
        const values = parseSync("js-yaml.mjs", source).program.body.flatMap((statement) =>
          statement.type === "VariableDeclaration" ? statement.declarations.flatMap(({ init }) => init ?? []) : [],
        );
        let code = source;
        for (const { start, end } of values.reverse()) {
          code = `${code.slice(0, start)}/* @__PURE__ */ (() => (${code.slice(start, end)}))()${code.slice(end)}`;
        }
        return { code, map: null };
      },
    },
  };
}
