import type { BondChoices } from "../../games/bond/choices.ts";
import { fame } from "../../games/bond/fame.ts";
import { heroPoints } from "../../games/bond/hero-points.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import { type BondEvent, UNPLAYED } from "../../games/bond/play.ts";
import { WOUND_NAMES } from "../../games/bond/sheet.ts";
import { WOUNDS } from "../../games/bond/terms.ts";
import { entryOf } from "../../rules/names.ts";
import type { Result } from "../../rules/problem.ts";
import {
  defined,
  type Field,
  reading,
  readKeys,
  readLine,
  readList,
  readName,
  readSwitch,
  readWhole,
} from "../../rules/reading.ts";
import { fingerprint } from "../../rules/verdict.ts";
import { readOverrule } from "../columns.ts";

/** The values whose overrules no other column holds. */
export const OVERRULED = ["speed", "damageClass", "age", "carryLb", "staminaHours", "runMinutes"];

const TODAY_KEYS = [
  "fame",
  "heroPoints",
  "experience",
  "wound",
  "loans",
  "used",
  "scars",
  "money",
  "missions",
  "inPlay",
  "overrules",
] as const;
const WOUND_SPELLINGS = Object.fromEntries(WOUNDS.map((wound) => [wound, { aliases: [WOUND_NAMES[wound]] }]));
const MOST = 1_000_000_000;

export function eventsFor(choices: BondChoices, today: unknown, pack: BondPack): Result<BondEvent[]> {
  const start = { choices, play: UNPLAYED };
  return reading(today, (root) => {
    const keys = readKeys(root, TODAY_KEYS);
    const beyond = (value: number | undefined, from: number): number => (value ?? from) - from;
    const famed = beyond(readWhole(keys.fame, 0, MOST), fame(start, pack).value);
    const heroic = beyond(readWhole(keys.heroPoints, 0, MOST), heroPoints(start, pack).value);
    const [points = 0, amount = 0] = [readWhole(keys.experience, -MOST, MOST), readWhole(keys.money, -MOST, MOST)];
    const missions = readWhole(keys.missions, 0, 1000) ?? 0;
    const typedWound = readName(keys.wound, WOUND_SPELLINGS, "wound");
    const wound = WOUNDS.find((each) => each === typedWound) ?? "none";
    const inPlay = readSwitch(keys.inPlay) ?? (points !== 0 || missions > 0);
    const events: (BondEvent | false)[] = [
      inPlay && { type: "begin", accepted: fingerprint(choices) },
      ...Array.from({ length: missions }, (): BondEvent => ({ type: "mission-ended", outcome: "unknown" })),
      points !== 0 && { type: "experience", points },
      famed !== 0 && { type: "fame", points: famed, reason: "Carried over" },
      heroic !== 0 && { type: "hero-points", points: heroic },
      wound !== "none" && { type: "wound", wound },
      amount !== 0 && { type: "money", amount },
      ...readList(keys.scars, (scar) => readLine(scar)).map((text): BondEvent => ({ type: "scar", text })),
      ...readList(keys.loans, (loan) => readLoan(loan, pack)),
      ...readList(keys.used, (item) => readLine(item)).map((item): BondEvent => ({ type: "use", item })),
      ...readList(keys.overrules, (line) => readOverrule(line, OVERRULED)).map(
        (change): BondEvent => ({ type: "overrule", ...change, by: Math.round(change.by) }),
      ),
    ];
    return events.filter((event) => event !== false);
  });
}

/** "Saloon + Oil Slick + Armour". */
function readLoan(field: Field, { gadgets }: BondPack): BondEvent | undefined {
  const typed = readLine(field, 2000) ?? "";
  const [item, ...fitted] = (entryOf(gadgets.list, typed) ? [typed] : typed.split(" + ")).map((value) =>
    readLine({ ...field, value }),
  );
  const modifications = fitted.length > 0 ? fitted.filter((name) => name !== undefined) : undefined;
  return item === undefined ? undefined : defined({ type: "loan", item, modifications, price: 0 });
}
