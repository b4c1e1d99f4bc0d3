import * as z from "zod/mini";
import type { Seat } from "../../../rules/campaign.ts";
import { plays } from "../../../rules/command.ts";
import type { SetpieceRule } from "../../../rules/game.ts";
import { entryOf } from "../../../rules/names.ts";
import { defined } from "../../../rules/reading.ts";
import { type Checked, id, lazy, line, whole } from "../../../rules/schema.ts";
import type { BondKit } from "../kit.ts";
import { names, steps } from "../pack/figures.ts";
import type { BondPack } from "../pack.ts";
import { type BondCampaign, type Person, partSchema } from "../scenes/cast.ts";
import { WOUNDS } from "../terms.ts";
import { ease, range } from "./rules.ts";

export const ROLES = ["pursuer", "quarry"] as const;

export type Role = (typeof ROLES)[number];

export const MANOEUVRES = ["pursue", "flee", "force", "quick-turn", "double-back", "trick"] as const;

export type Manoeuvre = (typeof MANOEUVRES)[number];

export const MOST_ABOARD = 8;

const sideSchema = lazy(() =>
  z.strictObject({
    /** The first of them drives. */
    crew: z.array(partSchema()).check(z.minLength(1)),
    vehicle: line(),
    modifications: names(),
    belts: z.boolean(),
    conditions: names(),
    /** The app bids and drives. */
    auto: z.boolean(),
    damage: z.enum(WOUNDS),
    /** Its last bid in this round. */
    bid: ease(),
    /** It has made this round's manoeuvre. */
    moved: z.boolean(),
    /** Manoeuvres that its driver has still to lose. */
    stunned: whole(0, 1000),
    /** The modifier that the other side's smoke or oil puts on its next manoeuvre. */
    hindered: steps(),
    /** How often each modification has been used. */
    used: z.record(line(), z.int()),
  }),
);

export const chaseSchema = lazy(() =>
  z.strictObject({
    id: id(),
    kind: z.literal("chase"),
    title: line(),
    over: z.boolean(),
    round: z.int(),
    /** From 1, which is Close. */
    range: range(),
    conditions: names(),
    pursuer: sideSchema(),
    quarry: sideSchema(),
    /** In `order`, the lowest bidder chooses who goes first. An `ended` chase stays on the table until it is closed. */
    phase: z.enum(["tail", "bid", "order", "move", "ended"]),
    turn: z.enum(ROLES),
    /** What the quarry has just done, which the pursuer must answer. */
    challenge: z.optional(z.strictObject({ manoeuvre: z.enum(["double-back", "trick"]), quality: whole(1, 4) })),
    /** The side that manoeuvred last, and those of its crew who have attacked since. */
    fire: z.optional(z.strictObject({ side: z.enum(ROLES), done: z.array(id()) })),
    ending: z.optional(z.enum(["caught", "escaped"])),
  }),
);

export type Side = Checked<typeof sideSchema>;
export type Chase = Checked<typeof chaseSchema>;

export function rivalOf(role: Role): Role {
  return role === "pursuer" ? "quarry" : "pursuer";
}

export function withSide(chase: Chase, role: Role, change: Partial<Side>): Chase {
  return { ...chase, [role]: { ...chase[role], ...change } };
}

export function sideName({ crew }: Side): string {
  return crew[0]?.name ?? "";
}

/** Nothing, if the driver is hidden from this seat or has left the campaign. */
export function driverOf({ crew }: Side, { characters }: BondCampaign): Person | undefined {
  return entryOf(characters, crew[0]?.character ?? "");
}

export function rangeName(at: number, pack: BondPack): string {
  return pack.chaseRange.names[at - 1] ?? "";
}

export function drives(seat: Seat, side: Side, campaign: BondCampaign): boolean {
  return plays(seat, campaign, side.crew[0]?.character ?? "");
}

export function hasAgents({ crew }: Side, { characters }: BondCampaign): boolean {
  return crew.some(({ character }) => {
    const person = entryOf(characters, character);
    return person && !person.choices.npc;
  });
}

/** Players know nothing of a tail until it is noticed, unless they are the ones following. */
export function isCovert(chase: Chase, campaign: BondCampaign): boolean {
  return chase.round === 0 && !hasAgents(chase.pursuer, campaign);
}

/** Of the opposition, only what shows from outside: whatever bears on the players' own odds, or has been used. */
function sideSeen(side: Side, campaign: BondCampaign): Side {
  if (hasAgents(side, campaign)) return side;
  const { crew, vehicle, auto, damage, bid, moved, stunned, hindered, used } = side;
  const modifications = side.modifications.filter((name) => {
    const { force, speed, armour } = entryOf(campaign.pack.modifications.list, name) ?? {};
    return force || speed || armour || entryOf(used, name);
  });
  const unseen = { belts: false, conditions: [], stunned: Math.min(stunned, 1) };
  return { crew, vehicle, modifications, auto, damage, bid, moved, hindered, used, ...unseen };
}

export const chaseRule: SetpieceRule<BondKit> = {
  schema: chaseSchema,
  view(chase, campaign): Chase | undefined {
    if (chase.kind !== "chase" || isCovert(chase, campaign)) return undefined;
    const { id, kind, title, over, round, range, conditions, phase, turn, challenge, fire, ending } = chase;
    const sides = { pursuer: sideSeen(chase.pursuer, campaign), quarry: sideSeen(chase.quarry, campaign) };
    return defined({ id, kind, title, over, round, range, conditions, phase, turn, challenge, fire, ending, ...sides });
  },
};
