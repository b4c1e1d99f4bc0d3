import { Command, CommanderError } from "commander";
import { version } from "../../package.json" with { type: "json" };
import { findName } from "../rules/names.ts";
import { unreadable } from "../rules/problem.ts";
import { report } from "./answer.ts";
import { print, tell } from "./terminal.ts";

interface Listing {
  readonly summary: string;
  load(): Promise<{ declare(command: Command): void }>;
}

export type Listings = Readonly<Record<string, Listing>>;

/** A game with commands of its own exports them as `commands`, from `commands.ts` in its folder. */
const OF_GAMES = import.meta.glob<Listings>("./*/commands.ts", { eager: true, import: "commands" });

/** In the order that the help shows them. Only the one that is called for is loaded. */
const COMMANDS: Listings = {
  new: { summary: "make a character", load: () => import("./commands/new.ts") },
  sheet: { summary: "show and check a character", load: () => import("./commands/sheet.ts") },
  task: { summary: "roll a skill, or show its odds", load: () => import("./commands/task.ts") },
  award: { summary: "end a mission, or give experience", load: () => import("./commands/award.ts") },
  spend: { summary: "spend experience", load: () => import("./commands/spend.ts") },
  attack: { summary: "make one attack, or show its odds", load: () => import("./commands/attack.ts") },
  hurt: { summary: "wound a character", load: () => import("./commands/hurt.ts") },
  heal: { summary: "heal a character", load: () => import("./commands/heal.ts") },
  forecast: { summary: "see how a fight is likely to go", load: () => import("./commands/forecast.ts") },
  undo: { summary: "take back the last change to a file", load: () => import("./commands/undo.ts") },
  log: { summary: "list a character's or a table's history", load: () => import("./commands/log.ts") },
  roll: { summary: "roll dice notation, here or at a live table", load: () => import("./commands/roll.ts") },
  odds: { summary: "draw the exact odds of dice notation", load: () => import("./commands/odds.ts") },
  ...Object.assign({}, ...Object.values(OF_GAMES)),
  export: { summary: "write characters in another format", load: () => import("./commands/export.ts") },
  screen: { summary: "make a PDF for the game master's screen", load: () => import("./commands/screen.ts") },
  import: { summary: "read characters from another format", load: () => import("./commands/import.ts") },
  rules: { summary: "show and check a rules pack", load: () => import("./commands/rules.ts") },
  schema: { summary: "print a JSON Schema for editors", load: () => import("./commands/schema.ts") },
  serve: { summary: "run the app", load: () => import("./commands/serve.ts") },
  table: { summary: "make a live table, or seat a player at one", load: () => import("./commands/table.ts") },
};

export async function run(words: readonly string[]): Promise<void> {
  const program = new Command("setpiece")
    .description("Characters, exact odds and a live table for James Bond 007 and 2300AD.")
    .version(version)
    .option("--json", "print the result, or the error, as JSON")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: (text) => print(text.trimEnd()), writeErr: (text) => tell(text.trimEnd()) })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const [first, second] = words.filter((word) => !word.startsWith("-"));
  const wanted = first === "help" ? second : first;
  const isJson = words.includes("--json");
  try {
    for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
      const command = program.command(name).summary(summary);
      if (name === wanted) (await load()).declare(command);
    }
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const known = findName(wanted ?? "", Object.keys(COMMANDS), "command");
    const cause = error.code === "commander.help" ? "Name a command." : sentence(error.message);
    const help = known.ok && known.value === wanted ? `setpiece ${wanted} --help` : "setpiece --help";
    report(unreadable("usage", `${cause} See "${help}".`), isJson);
  }
}

function sentence(complaint: string): string {
  const text = complaint.replace(/^error: /, "").replace(/\n\((.*)\)$/, ". $1");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`;
}
