import type { Command } from "commander";
import { yamlText } from "../../files/character-text.ts";
import { findPack } from "../../files/pack-file.ts";
import { isRecord } from "../../rules/data.ts";
import type { Game } from "../../rules/game.ts";
import { builtInUnder, placesBetween } from "../../rules/house-rules.ts";
import { findName } from "../../rules/names.ts";
import type { Pack } from "../../rules/pack.ts";
import { ok, type Result } from "../../rules/problem.ts";
import { describePlace } from "../../rules/rule-difference.ts";
import { count, listed } from "../../rules/words.ts";
import { answer, type Reply } from "../answer.ts";
import { wrapped } from "../layout.ts";
import { openPack } from "../read-file.ts";
import { heading } from "../sheet-text.ts";
import { paint } from "../terminal.ts";

type Entry = readonly [key: string, rule: Record<string, unknown>];

export function declare(command: Command): void {
  command
    .description("Checks a rules pack and shows it, with its overlays applied and each rule's origin.")
    .argument("<pack>", "a built-in pack's name, or a file")
    .argument("[rule]", "show only this rule, by its key or title")
    .action(
      answer(async (named: string, wanted: string | undefined) => {
        const found = await findPack(named, { open: openPack });
        if (!found.ok) return found;
        const { game, pack } = found.value;
        return wanted === undefined ? ok({ json: pack, text: () => packText(game, pack) }) : oneRule(pack, wanted);
      }),
    );
}

function rulesIn(pack: Pack): Entry[] {
  return Object.entries(pack).flatMap(([key, rule]): Entry[] => (isRecord(rule) ? [[key, rule]] : []));
}

function oneRule(pack: Pack, wanted: string): Result<Reply> {
  const rules = rulesIn(pack);
  const titles = Object.fromEntries(rules.map(([key, { title = key }]) => [key, { aliases: [String(title)] }]));
  const found = findName(wanted, titles, "rule");
  if (!found.ok) return found;
  const chosen = rules.filter(([key]) => key === found.value);
  return ok({ json: chosen[0]?.[1], text: () => chosen.map(ruleText).join("\n") });
}

/** It comes last, where a terminal leaves it in view. */
function changesText(game: Game, pack: Pack): string[] {
  const builtIn = builtInUnder(game, pack);
  const lines = placesBetween(builtIn, pack)
    .filter((place) => place.at(-1) !== "origin")
    .map((place) => describePlace(game, builtIn, pack, place))
    .flatMap(({ what, how }) => wrapped(`${what}: ${how}`));
  return lines.length > 0 ? [[heading(`What it changes in ${builtIn.title}`), ...lines].join("\n")] : [];
}

function packText(game: Game, pack: Pack): string {
  const rules = rulesIn(pack);
  const origins = rules.map(([, { origin }]) => String(origin));
  const shares = [...new Set(origins)].map((origin) => `${origins.filter((each) => each === origin).length} ${origin}`);
  const base = pack.base === pack.id ? "" : `, resting on ${pack.base}`;
  const verdict = `${pack.title} (${pack.id}${base}) is a sound pack of ${count(rules.length, "rule")}: ${listed(shares)}.`;
  return [paint.bold(pack.title), ...rules.map(ruleText), ...changesText(game, pack), wrapped(verdict).join("\n")].join(
    "\n\n",
  );
}

/** The figures are shown as an overlay would write them. */
function ruleText([key, { title = key, text = "", origin, ...figures }]: Entry): string {
  const yaml =
    Object.keys(figures).length > 0
      ? yamlText({ [key]: figures }, 3)
          .trimEnd()
          .split("\n")
      : [];
  return [heading(`${title} (${origin})`), ...wrapped(String(text)), ...yaml.map(paint.dim)].join("\n");
}
