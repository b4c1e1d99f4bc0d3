import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serve } from "../server/serve.ts";
import { installed, run } from "./installed.ts";

let project: string;
let cli: string;
beforeAll(async () => {
  project = await installed();
  cli = join(project, "node_modules/setpiece/dist/cli/setpiece.js");
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test.each(["bond", "2300ad"])("the installed CLI makes, shows and prints a %s character", async (game) => {
  const setpiece = (words) => run(project, [process.execPath, cli, ...words.split(" ")]);
  await setpiece(`new ${game} --quick -o ${game}.yaml`);
  expect(JSON.parse(await setpiece(`sheet ${game}.yaml --json`))).toMatchObject({ game, legal: true });
  await setpiece(`export ${game}.yaml --to pdf -o ${game}.pdf`);
  expect(readFileSync(join(project, `${game}.pdf`), "latin1")).toMatch(/^%PDF-/);
});

test("the installed server sends the page and its script", async () => {
  const { link } = await serve({ cli });
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(link)).text());
  expect((await fetch(new URL(script, link))).status).toBe(200);
});

/** Each TypeScript example in the docs, with every `value; // => expected` turned into an assertion. */
function examples() {
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) => /md$/.test(name));
  return pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```ts.*\n([\s\S]*?)^```/gm)].map(([, code], index) => ({
      name: `${page.replace(/\W/g, "-")}-${index + 1}`,
      code: `import assert from "node:assert";\n${code.replace(/^(.+); +\/\/ => (.+)$/gm, "assert.deepStrictEqual($1, $2);")}`,
    })),
  );
}

test("every example in the docs passes the type checker, and gives what it says", async () => {
  const all = examples();
  expect(all.length).toBeGreaterThan(0);
  mkdirSync(join(project, "examples"));
  for (const { name, code } of all) writeFileSync(join(project, `examples/${name}.ts`), code);
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: ["node"] };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["examples"] }));
  await run(project, [resolve("node_modules/.bin/tsc")]);
  const { link } = await serve({ cli });
  for (const { name } of all) await run(project, [process.execPath, `examples/${name}.js`], { SETPIECE_LINK: link });
});
