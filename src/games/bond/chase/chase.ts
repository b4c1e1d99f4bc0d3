import * as z from "zod/mini";
import type { Seat } from "../../../rules/campaign.ts";
import type { Id } from "../../../rules/character.ts";
import { plays } from "../../../rules/command.ts";
import { entryOf } from "../../../rules/names.ts";
import { type Checked, id, lazy, line, whole } from "../../../rules/schema.ts";
import { names, steps } from "../pack/figures.ts";
import type { BondPack } from "../pack.ts";
import { type BondCampaign, type Person, partKeys } from "../scenes/cast.ts";
import { WOUNDS } from "../terms.ts";
import { ease, range } from "./rules.ts";

export const ROLES = ["pursuer", "quarry"] as const;

export type Role = (typeof ROLES)[number];

export const MANOEUVRES = ["pursue", "flee", "force", "quick-turn", "double-back", "trick"] as const;

export type Manoeuvre = (typeof MANOEUVRES)[number];

export const MOST_ABOARD = 8;

const riderSchema = lazy(() =>
  z.strictObject({
    ...partKeys(),
    /** Turns that they have still to lose, to a stun or to pain. */
    stunned: whole(0, 1000),
    /** Rounds gone from each gun. One that has jammed has none left. */
    fired: z.record(line(), z.int()),
  }),
);

const sideSchema = lazy(() =>
  z.strictObject({
    /** The first of them drives. */
    crew: z.array(riderSchema()).check(z.minLength(1)),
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
    /** 0 while it is only a tail. */
    round: z.int(),
    /** It began as a tail that no agent was part of. */
    covert: z.optional(z.literal(true)),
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

export type Rider = Checked<typeof riderSchema>;
export type Side = Checked<typeof sideSchema>;
export type Chase = Checked<typeof chaseSchema>;

export function rivalOf(role: Role): Role {
  return role === "pursuer" ? "quarry" : "pursuer";
}

export function withSide(chase: Chase, role: Role, change: Partial<Side>): Chase {
  return { ...chase, [role]: { ...chase[role], ...change } };
}

export function withRider(chase: Chase, role: Role, character: Id, change: (rider: Rider) => Partial<Rider>): Chase {
  const crew = chase[role].crew.map((rider) =>
    rider.character === character ? { ...rider, ...change(rider) } : rider,
  );
  return withSide(chase, role, { crew });
}

export function isStunned({ crew }: Side): boolean {
  return Boolean(crew[0]?.stunned);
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

export function rides(seat: Seat, { crew }: Side, campaign: BondCampaign): boolean {
  return crew.some(({ character }) => plays(seat, campaign, character));
}

export function hasAgents({ crew }: Side, { characters }: BondCampaign): boolean {
  return crew.some(({ character }) => {
    const person = entryOf(characters, character);
    return person && !person.choices.npc;
  });
}
