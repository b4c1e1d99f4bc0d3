import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, type Plugin } from "vite";

/** A way for `src/cli/launch.cjs` to start: the commands that take it, their script, and runs that are typical of them. */
interface Start {
  readonly name: string;
  readonly bundle: string;
  readonly commands?: readonly string[];
  /** These commands end before V8's baseline compiler has won back its own time, so they do without it. */
  readonly isBrief?: boolean;
  readonly typical: readonly string[];
}

const EXAMPLES = readdirSync("examples").filter((name) => name.endsWith(".yaml"));
const forEach = (...runs: string[]): string[] =>
  EXAMPLES.flatMap((file) => runs.map((run) => run.replace("FILE", file)));

/** The commands that a script runs over and over have bundles of their own. The last start takes any other. */
const STARTS: readonly Start[] = [
  { name: "dice", bundle: "dice", commands: ["roll", "odds"], typical: ["roll 4d6kh3+2", "odds 3d6"] },
  {
    name: "sheet",
    bundle: "sheet",
    commands: ["sheet"],
    isBrief: true,
    typical: forEach("sheet FILE", "sheet FILE --json"),
  },
  {
    name: "task",
    bundle: "task",
    commands: ["task"],
    isBrief: true,
    typical: forEach("task FILE melee", "task FILE driving"),
  },
  {
    name: "paper",
    bundle: "all",
    commands: ["export", "screen"],
    typical: [`export ${EXAMPLES.join(" ")} -o party.pdf`, `export ${EXAMPLES.join(" ")} -o party.csv`],
  },
  {
    name: "all",
    bundle: "all",
    typical: [
      "new bond --quick",
      "import party.csv -o party",
      "new 2300ad --quick",
      ...forEach("award FILE --mission success", "log FILE"),
    ],
  },
];

function only(commands: readonly string[]): Plugin {
  return {
    name: "only-some-commands",
    enforce: "pre",
    load(id) {
      const command = /\/src\/cli\/commands\/(\w+)\.ts$/.exec(id)?.[1];
      return command === undefined || commands.includes(command) ? undefined : "export {};";
    },
  };
}

export async function buildCli(): Promise<void> {
  rmSync("dist/cli", { recursive: true, force: true });
  for (const { bundle, commands } of STARTS.filter(({ name, bundle }) => name === bundle)) {
    const output = { entryFileNames: `${bundle}.cjs` };
    await build({
      configFile: "vite.cli.config.ts",
      plugins: [commands && only(commands)],
      build: { rolldownOptions: { output } },
    });
  }
  copyFileSync("src/cli/launch.cjs", "dist/cli/setpiece.js");
  chmodSync("dist/cli/setpiece.js", 0o755);
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
  writeFileSync("dist/cli/starts.json", JSON.stringify(STARTS, ["name", "bundle", "commands", "isBrief"]));

  const cwd = mkdtempSync(join(tmpdir(), "setpiece-"));
  cpSync("examples", cwd, { recursive: true });
  for (const { name, bundle, typical } of STARTS) {
    const files = ["scripts/save-bytecode.js", `dist/cli/${bundle}.cjs`, `dist/cli/${name}.bytecode`];
    execFileSync(process.execPath, [...files.map((file) => resolve(file)), ...typical], { cwd, stdio: "pipe" });
  }
  rmSync(cwd, { recursive: true });
}
