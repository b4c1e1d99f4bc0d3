import { resolve } from "node:path";
import type { Plugin } from "vite";

/**
 * PDFKit imports the whole of fontkit, with shapers and formats that our fonts never need. This gives it the core alone,
 * and from the browser's build, since Node's reads data files that a bundle leaves behind.
 */
export function slimFontkit(): Plugin {
  return {
    name: "slim-fontkit",
    enforce: "pre",
    resolveId: {
      filter: { id: /^(fontkit(\/|$)|#binary-trie$)/ },
      handler: (id) =>
        id === "#binary-trie"
          ? resolve("node_modules/unicode-properties/binaryTrie.browser.js")
          : resolve(`node_modules/fontkit/dist/browser/${id.slice("fontkit/".length) || "core"}.js`),
    },
  };
}
