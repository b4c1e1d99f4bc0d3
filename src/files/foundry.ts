import { personaOf } from "../rules/game.ts";
import type { Subject } from "./character-file.ts";
import { characterData } from "./character-text.ts";
import { layoutsOf, printedSheet } from "./layouts.ts";
import type { Block } from "./printed.ts";

/** An actor for Foundry VTT's Simple Worldbuilding system. */
export async function foundryActor(subject: Subject): Promise<object> {
  const { game, pack, dossier } = subject;
  const persona = personaOf(game, dossier);
  const sheet = game.sheet(persona, pack);
  const blocks = await printedSheet(subject, sheet);
  const { health, power, key, rolls, items } = (await layoutsOf(game.id).actor()).actorParts(persona, sheet, pack);
  const groups = [
    ...blocks.flatMap((block) =>
      block.kind === "figures" ? [{ label: block.title, members: block.figures.map(attribute) }] : [],
    ),
    { label: "Rolls", members: rolls.map(({ label, formula }) => ({ label, value: formula, dtype: "Formula" })) },
  ].map((group) => ({ ...group, key: keyOf(group.label) }));
  const intro = [dossier.choices.concept, sheet.headline, key].flatMap((text) => (text ? `<p>${html(text)}</p>` : []));
  return {
    name: sheet.name,
    type: "character",
    system: {
      biography: [...intro, ...blocks.filter(({ kind }) => kind !== "figures").map(blockHtml)].join("\n"),
      health: { min: 0, ...health },
      power: { min: 0, ...power },
      groups: Object.fromEntries(
        groups.map(({ key, label }) => [key, { key, label, dtype: key === "rolls" ? "Formula" : "String" }]),
      ),
      attributes: Object.fromEntries(groups.map(({ key, members }) => [key, keyed(members, key)])),
    },
    items: items.map(({ name, text, count, kg }) => ({
      name,
      type: "item",
      system: { description: html(text), quantity: count, weight: kg, attributes: {}, groups: {} },
    })),
    effects: [],
    prototypeToken: { name: sheet.name },
    // As text, since Foundry splits keys at their dots.
    flags: { setpiece: { character: JSON.stringify(characterData(dossier)) } },
  };
}

interface Attribute {
  readonly label: string;
  readonly value: string | number;
  readonly dtype: string;
}

function attribute({ label, value }: Omit<Attribute, "dtype">): Attribute {
  return { label, value, dtype: typeof value === "number" ? "Number" : "String" };
}

/** Formulas can name only keys of plain letters, digits and underscores. */
function keyOf(label: string): string {
  const words = label
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("_") ?? "other";
}

function keyed(members: readonly Attribute[], group: string): Record<string, Attribute & { group: string }> {
  const entries = new Map<string, Attribute & { group: string }>();
  for (const member of members) {
    // Figures in brackets change with play, and a macro that names the key must go on working.
    const key = keyOf(member.label.replace(/\([\d/]+\)$/, ""));
    // A group with a `dtype` is taken for a single attribute.
    const isFree = !entries.has(key) && key !== "dtype";
    entries.set(isFree ? key : `${key}__${entries.size}`, {
      ...member,
      label: member.label.replace(/[<>]/g, ""),
      group,
    });
  }
  return Object.fromEntries(entries);
}

/** Foundry turns `[[1d6]]` and `@Macro[…]` into things that run, even when written as entities. A joiner breaks them. */
function html(text: string | number): string {
  return String(text)
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u2060")
    .replaceAll("\n", "<br>");
}

function blockHtml(block: Block): string {
  const row = (cells: readonly (string | number)[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${html(cell)}</${tag}>`).join("")}</tr>`;
  const body =
    block.kind === "table"
      ? `<table>${row(block.head, "th")}${block.rows.map(({ cells }) => row(cells, "td")).join("")}</table>`
      : block.figures.map(({ label, value }) => `<p><strong>${html(label)}:</strong> ${html(value)}</p>`).join("");
  return `<h2>${html(block.title)}</h2>${body}`;
}
