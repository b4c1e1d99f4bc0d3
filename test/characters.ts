import { readFileSync } from "node:fs";
import fc from "fast-check";
import { emptyCampaign } from "../src/campaign/apply.ts";
import { decide } from "../src/campaign/decide.ts";
import { historyEntry } from "../src/campaign/dossier.ts";
import { seededRandom } from "../src/dice/random.ts";
import type { Subject } from "../src/files/character-file.ts";
import { game as hero } from "../src/games/2300ad/game.ts";
import { game as bond } from "../src/games/bond/game.ts";
import { GM } from "../src/rules/campaign.ts";
import { personaOf } from "../src/rules/game.ts";
import { sure } from "./results.ts";

export const NOW = new Date("2027-01-08T19:00:00Z");

export const example = (name: string) => readFileSync(new URL(`../examples/${name}.yaml`, import.meta.url), "utf8");

export const AGENT = example("marguerite-okoro");
export const HERO = example("anouk-reyes");

export const summaryOf = ({ game, pack, dossier }: Subject) => game.summary(game.sheet(personaOf(game, dossier), pack));

/** A character after some commands. One that the rules refuse is passed over. */
export function after(subject: Subject, commands: readonly object[]): Subject {
  const { game, pack, dossier } = subject;
  const characters = { one: { id: "one", ...personaOf(game, dossier) } };
  let campaign = { ...emptyCampaign({ name: "", game: game.id, options: {} }, pack), characters };
  const history = [...dossier.history];
  for (const command of commands) {
    const moment = { game, campaign, seat: GM, random: seededRandom(1), now: NOW.getTime() };
    const decided = decide(moment, {
      id: "c",
      command: { [command.type === "hurt" ? "target" : "character"]: "one", ...command },
    });
    // A command of the wrong shape would leave these characters with no past to test.
    if (!decided.ok && /unknown-key|bad-value/.test(decided.problems[0].code)) sure(decided);
    if (!decided.ok) continue;
    campaign = decided.value.campaign;
    history.push(historyEntry(decided.value.action, "one"));
  }
  return { game, pack, dossier: { ...dossier, history } };
}

const AWKWARD = [
  "Źrebię Ирина 虎",
  "=1+1",
  "@everyone",
  "<b>x</b>",
  "../../x",
  "007",
  "No",
  "null",
  "-1",
  "'quoted'",
  "1e3",
];
const MARKS = [..." aZ0;,:\"'()[]{}#&*!|>%@`=+-×\\/é虎"];

/** Text of the kinds that formats trip over. */
export const anyText = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 12 }).map((text) => text.trim().replace(/ +/g, " ") || "x"),
);

const any = (...values) => fc.constantFrom(...values);
const command = (type, keys) => fc.record({ type: fc.constant(type), ...keys });
const award = command("award", { mission: any("success", "partial", "failure") });

const COMMANDS = {
  bond: fc.oneof(
    award,
    command("spend", {
      what: any("Driving", "Riding", "Strength", "fame", ...Object.keys(bond.pack("bond").gadgets.list).slice(0, 4)),
    }),
    command("hurt", { wound: any("light", "medium") }),
    command("scar", { text: anyText }),
    command("gear", { name: anyText, count: any(1, 3) }),
    command("overrule", { what: any("speed", "Dexterity", "Stealth"), value: any(1, 3, 9), reason: anyText }),
  ),
  "2300ad": fc.oneof(
    award,
    command("spend", { what: any("Melee", "Linguistics", "Recon") }),
    command("hurt", { shock: any(0, 1), stun: any(1, 2) }),
    command("buy", { item: anyText, kg: any(0.25, 3), count: any(1, 4), price: any(0, 20) }),
    command("buy", { item: any("Breastplate", "Tool kit") }),
    command("sell", { item: any("Communicator", "Tool kit") }),
    command("place", { item: any("Breastplate", "Communicator"), place: any("worn", "carried", "stowed") }),
    command("overrule", { value: any("Initiative", "Strength", "Recon", "Melee"), to: any(1, 4, 15), reason: anyText }),
  ),
};

const PACKS = [bond, hero, hero].flatMap((game) => game.packNames.map((name) => ({ game, pack: game.pack(name) })));

/** A generated character of any pack, with awkward text and up to eight commands behind it. */
export const anyCharacter = fc.constantFrom(...PACKS).chain(({ game, pack }) =>
  fc
    .tuple(fc.nat(), anyText, fc.array(anyText, { maxLength: 3 }), fc.array(COMMANDS[game.id], { maxLength: 8 }))
    .map(([seed, name, lines, commands]) => {
      const rules = pack.id === game.id ? undefined : pack.id;
      const draft = sure(game.read({ game: game.id, rules, name, notes: lines.join("\n") }, pack));
      const choices = sure(game.read(game.finish(draft, pack, seededRandom(seed)), pack));
      const subject = after({ game, pack, dossier: { choices, history: [] } }, commands);
      return Object.assign(subject, { [fc.toStringMethod]: () => JSON.stringify(subject.dossier) });
    }),
);
