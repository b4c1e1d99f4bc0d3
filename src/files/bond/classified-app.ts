import * as z from "zod/mini";
import { fieldNames, gearNames, skillNames } from "../../games/bond/catalogues.ts";
import { MEASURES, rowSpan, SCALES } from "../../games/bond/looks.ts";
import { type BondPack, PACKS } from "../../games/bond/pack.ts";
import { WOUNDS } from "../../games/bond/terms.ts";
import type { GearEntry } from "../../rules/common-keys.ts";
import { valueAt } from "../../rules/data.ts";
import { entryOf, matchName, type Names } from "../../rules/names.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { type Checked, check, lazy, whole } from "../../rules/schema.ts";
import { listed } from "../../rules/words.ts";
import type { Subject } from "../character-file.ts";
import type { Arrival, Row } from "../columns.ts";
import type { Imported } from "../imported.ts";
import type { PlacedProblem } from "../place.ts";
import { characterOfRow } from "../row-character.ts";
import * as layout from "./rows.ts";

// The backup of the Classified web app, github.com/arti47/classified.

const KNOWN_SCHEMA = 11;
const KG_PER_POUND = 0.4536;

/** The app's keys that are not just a name run together. */
const SHORT_KEYS: Readonly<Record<string, string>> = {
  special: "special-agent",
  milintel: "Military Intelligence",
  milsci: "Military Science",
  mecheng: "Mechanical Engineering",
  intlaw: "International Law",
  polisci: "Political Science",
  snakes: "Fear of Snakes",
  alcohol: "Dependence on Alcohol",
  drugs: "Dependence on Drugs",
  personaltie: "Close Personal Tie",
  sexual: "Attraction",
};

const agentSchema = lazy(() => {
  const [text, number] = [z.nullish(z.string()), z.nullish(z.number())];
  const list = <T>(item: z.ZodMiniType<T>) => z.nullish(z.array(item).check(z.maxLength(500)));
  const band = z.nullish(whole(0, 8));
  const words = { name: text, gender: text, rank: text, appearance: text, profession: text, notes: text };
  const extras = { organisation: text, cover: text, nativeLanguage: text, abilityLanguage: text, portraitUrl: text };
  return z.object({
    identity: z.object({
      ...words,
      ...extras,
      height: text,
      weight: text,
      heightBand: band,
      weightBand: band,
      bandIndex: band,
      professionYears: number,
    }),
    attributes: z.record(z.string(), z.number()),
    skills: z.nullish(z.record(z.string(), z.number())),
    languages: list(z.object({ name: z.string(), rank: z.number() })),
    abilities: z.nullish(z.object({ chosen: text })),
    foe: list(z.string()),
    weaknesses: list(z.string()),
    state: z.nullish(z.object({ wound: text, heroPoints: number })),
    reputation: number,
    scars: list(z.union([z.string(), z.object({ location: text, note: text })])),
    inventory: z.nullish(
      z.object({ items: list(z.object({ name: z.string(), qty: number, weight: number })), money: number }),
    ),
    vehicles: list(z.object({ name: z.string(), mods: list(z.unknown()) })),
    xp: z.nullish(z.object({ total: z.number(), spent: z.number() })),
    missions: number,
  });
});

type AppAgent = Checked<typeof agentSchema>;

/** Nothing, if the data is not that app's. */
export async function readBackup(
  data: Record<string, unknown>,
  arrival: Arrival,
): Promise<Result<Imported> | undefined> {
  if (data.app !== "classified-player") return undefined;
  if (!Array.isArray(data.characters))
    return unreadable("damaged", "This backup of the Classified app has no list of characters.");
  const pack = PACKS.classified();
  const characters: Subject[] = [];
  const problems: PlacedProblem[] = [];
  const notes = [
    "The app's logs, its limits on raising a skill twice, and any fight or adventure under way stay behind.",
  ];
  if (typeof data.schema === "number" && data.schema > KNOWN_SCHEMA)
    notes.push("This backup is from a later version of the app, so check each sheet.");
  for (const [index, stored] of data.characters.slice(0, 10_000).entries()) {
    const typed = valueAt(stored, ["identity", "name"]);
    const name = (typeof typed === "string" && typed.slice(0, 60)) || `Character ${index + 1}`;
    const agent = check(agentSchema(), stored, ["characters", index]);
    const remarks: string[] = [];
    // A campaign's own pack reads them only if it rests on the same rules.
    const source = { ...arrival, pack: arrival.pack?.base === pack.id ? arrival.pack : pack };
    const read = agent.ok
      ? await characterOfRow(rowOf(agent.value, pack, remarks), layout, "Carried over from the Classified app", source)
      : agent;
    if (read.ok) {
      characters.push(read.value);
      notes.push(...remarks.map((remark) => `${name}: ${remark}`));
    } else {
      problems.push(
        ...read.problems.map((problem) => ({ ...problem, message: `${name}: ${problem.message}`, file: arrival.from })),
      );
    }
  }
  return ok({ characters, problems, notes });
}

function rowOf(agent: AppAgent, pack: BondPack, remarks: string[]): Row {
  const { identity, xp, state } = agent;
  const lost: string[] = [];
  function known(key: string | null | undefined, names: Names, what: string): string | undefined {
    const name = key ? matchName(entryOf(SHORT_KEYS, key) ?? key, names) : undefined;
    if (key && name === undefined) lost.push(`the ${what} "${key.slice(0, 60)}"`);
    return name;
  }
  const allKnown = (keys: readonly string[] | null | undefined, names: Names, what: string): string[] => [
    ...new Set(keys?.flatMap((key) => known(key, names, what) ?? [])),
  ];
  const skills = Object.entries(agent.skills ?? {}).flatMap(([key, level]) => {
    const name = known(key, skillNames(pack), "skill");
    return name === undefined ? [] : [[name, level]];
  });
  const languages = agent.languages?.map(({ name, rank }) => [languageSkill(name), rank]) ?? [];
  const chosen = agent.abilities?.chosen;
  const wound = state?.wound === "stun" ? undefined : state?.wound?.replace(/^incap$/, "incapacitated");
  const vehicles =
    agent.vehicles?.map(({ name, mods }) => (mods?.length ? `${name} (${mods.join(", ")})` : name)) ?? [];
  const asides = {
    Organisation: identity.organisation,
    Cover: identity.cover,
    "Native language": identity.nativeLanguage,
    Vehicles: vehicles.join("; "),
  };
  const row = {
    game: pack.game,
    rules: pack.id,
    name: identity.name,
    rank: known(identity.rank, pack.ranks.list, "rank"),
    characteristics: agent.attributes,
    ...buildOf(identity, pack, remarks),
    appearance: known(identity.appearance, pack.appearances.list, "appearance"),
    skills: Object.fromEntries([...skills, ...languages]),
    ability:
      chosen === "language" && identity.abilityLanguage
        ? languageSkill(identity.abilityLanguage)
        : known(chosen, skillNames(pack), "ability"),
    weaknesses: allKnown(agent.weaknesses, pack.weaknesses.list, "Weakness"),
    profession: {
      name: known(identity.profession, pack.professions.list, "profession"),
      years: identity.professionYears || undefined,
      fields: allKnown(agent.foe, fieldNames(pack), "Field"),
    },
    gear: gearOf(agent, pack, remarks),
    notes: [identity.notes, ...Object.entries(asides).map(([label, text]) => text && `${label}: ${text}`)]
      .filter(Boolean)
      .join("\n"),
    today: {
      inPlay: Boolean(xp?.total || xp?.spent || agent.missions),
      experience: xp && xp.total - xp.spent,
      missions: agent.missions,
      fame: agent.reputation,
      heroPoints: state?.heroPoints,
      wound: known(wound, WOUNDS, "wound"),
      scars: agent.scars?.map(
        (scar) =>
          (typeof scar === "string" ? scar : [scar.location, scar.note].filter(Boolean).join(", ")).slice(0, 200) ||
          "A scar",
      ),
      money: Math.round(agent.inventory?.money ?? 0),
    },
  };
  if (identity.portraitUrl) lost.push("the portrait");
  if (vehicles.length > 0) remarks.push(`vehicles are carried only as a line in the notes: ${listed(vehicles)}.`);
  if (lost.length > 0) remarks.push(`${listed(lost)} could not be carried.`);
  return row;
}

function languageSkill(name: string): string {
  return `Language (${name.replace(/[()]/g, "").trim().slice(0, 60) || "Unnamed"})`;
}

/** The bands decide. A figure that was typed in is kept if it lies in its band. */
function buildOf(identity: AppAgent["identity"], pack: BondPack, remarks: string[]): Row {
  const sex = identity.gender?.toLowerCase() === "female" ? "female" : "male";
  if (identity.gender?.toLowerCase() !== sex)
    remarks.push("no gender was set, so height and weight are from the male columns.");
  const measures = MEASURES.map((measure) => {
    const [least, most] = rowSpan(identity[`${measure}Band`] ?? identity.bandIndex ?? 4, measure, sex, pack);
    const typed = identity[measure] ?? "";
    const amount = SCALES[measure].amountIn(typed) ?? 0;
    return [measure, amount >= least && amount <= most ? typed : SCALES[measure].text(Math.floor((least + most) / 2))];
  });
  return { sex, ...Object.fromEntries(measures) };
}

function gearOf({ inventory }: AppAgent, pack: BondPack, remarks: string[]): GearEntry[] {
  const items = inventory?.items ?? [];
  const own = items.filter(({ name }) => matchName(name, gearNames(pack)) === undefined).map(({ name }) => name);
  if (own.length > 0) remarks.push(`${listed(own)} came by name and weight alone, with no game figures.`);
  return items.map(({ name, qty, weight }) => ({
    name,
    count: Math.max(1, Math.round(qty ?? 1)),
    kg: own.includes(name) ? (weight ?? 0) * KG_PER_POUND : undefined,
  }));
}
