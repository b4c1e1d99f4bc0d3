import type { Sheet, Summary } from "../rules/character.ts";
import { personaOf } from "../rules/game.ts";
import type { Subject } from "./character-file.ts";
import { printedSheet } from "./layouts.ts";
import { markdownProse, markdownText } from "./markdown-text.ts";
import type { Block } from "./printed.ts";
import { shareCode } from "./share-code.ts";

/** Finds the characters that an exported page carries out of sight. */
export const CODE_IN_MARKDOWN = /^<!-- setpiece ([\w-]+) -->/gm;

/** A page for a wiki or a vault. One character's figures are its properties, and a party's names are. */
export async function markdown(subjects: readonly Subject[]): Promise<string> {
  const parts: string[] = [];
  let properties: object = {};
  for (const subject of subjects) {
    const sheet = subject.game.sheet(personaOf(subject.game, subject.dossier), subject.pack);
    if (subjects.length === 1) properties = propertiesOf(subject, subject.game.summary(sheet));
    parts.push(await page(subject, sheet));
  }
  const tags = ["setpiece", ...new Set(subjects.map(({ game }) => `setpiece/${game.id}`))];
  const party = subjects.length > 1 && { characters: subjects.map(({ dossier }) => dossier.choices.name) };
  // JSON is YAML with every string quoted, so that 007 stays text.
  const lines = Object.entries({ ...properties, ...party, tags }).map(([key, value]) => `${key}: ${quoted(value)}`);
  return `---\n${lines.join("\n")}\n---\n\n${parts.join("\n\n")}\n`;
}

/** A reader that knows no front matter would take tags and links in it for markup. */
function quoted(value: unknown): string {
  const inText = (text: string): string =>
    text.replace(/[<>[\]\x7f-\x9f\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return Array.isArray(value) ? `[${value.map(quoted).join(", ")}]` : inText(JSON.stringify(value));
}

/** A property has one type throughout a vault, so each figure's key begins with its game. */
function propertiesOf({ pack }: Subject, { game, name, characteristics, ...rest }: Summary): object {
  const figures = Object.entries({ ...characteristics, ...rest })
    .filter(([, value]) => typeof value !== "object" && value !== undefined)
    .map(([key, value]) => [`${game}-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`, value]);
  return { name, aliases: [name], game, rules: pack.id, ...Object.fromEntries(figures) };
}

async function page(subject: Subject, sheet: Sheet): Promise<string> {
  const { choices, history } = subject.dossier;
  const standing = [sheet.headline, sheet.condition, subject.pack.title].filter(Boolean).join(" · ");
  const list = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`## ${title}`, lines.map((line) => `- ${markdownText(line)}`).join("\n")] : [];
  return [
    `# ${markdownText(sheet.name)}`,
    `*${markdownText(standing)}*`,
    ...(choices.concept ? [`> ${markdownText(choices.concept)}`] : []),
    ...(await printedSheet(subject, sheet)).flatMap((block) => [`## ${markdownText(block.title)}`, blockText(block)]),
    ...list(
      "Still to settle",
      sheet.problems.map(({ message }) => message),
    ),
    ...list(
      "History",
      history.map(({ at, text }) => `${at.slice(0, 10)} ${text}`),
    ),
    `<!-- setpiece ${await shareCode(subject.dossier)} -->`,
  ].join("\n\n");
}

function blockText(block: Block): string {
  if (block.kind === "table") {
    return table(
      block.head,
      [...block.align].map((side) => (side === "r" ? "--:" : "---")),
      block.rows.map(({ cells }) => cells),
    );
  }
  const { figures } = block;
  if (block.kind === "facts") {
    return figures
      .map(({ label, value }) => `**${markdownText(label)}:** ${markdownProse(String(value))}`)
      .join("\n\n");
  }
  return table(
    figures.map(({ label }) => label),
    figures.map(() => ":-:"),
    [figures.map(({ value }) => value)],
  );
}

function table(
  head: readonly string[],
  rules: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? cell : markdownText(cell))).join(" | ")} |`;
  return [line(head), `| ${rules.join(" | ")} |`, ...rows.map(line)].join("\n");
}
