import type { Campaign, Seat, Setpiece, ThingKey, Things } from "../rules/campaign.ts";
import { isSame } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import type { Mission } from "../rules/mission.ts";
import { entryOf } from "../rules/names.ts";
import { thingIn } from "./things.ts";

/** Somebody in the room who plays nobody: what this seat sees, everyone sees. */
export const ONLOOKER: Seat = { id: "onlooker", name: "", role: "screen" };

/** A campaign as one seat may see it. For all but the game master, it is built up from what is allowed. */
export function viewFor(game: Game, campaign: Campaign, seat: Seat): Campaign {
  if (seat.role === "gm") return campaign;
  const characters = party(campaign.characters);
  return {
    settings: campaign.settings,
    pack: campaign.pack,
    seats: campaign.seats,
    characters,
    calls: shown(campaign.calls, ({ id, character, label, secret, task }) =>
      entryOf(characters, character) ? { id, character, label, secret, task: secret ? {} : task } : undefined,
    ),
    missions: briefed(campaign.missions, characters),
    notes: revealed(campaign.notes),
    setpieces: shown<Setpiece>(underWay(campaign.setpieces), (setpiece) =>
      entryOf(game.setpieces, setpiece.kind)?.view(setpiece, campaign, seat),
    ),
  };
}

function shown<T>(things: Things<T>, show: (thing: T) => T | undefined): Things<T> {
  const visible: Record<string, T> = {};
  for (const [id, thing] of Object.entries(things)) {
    const seen = show(thing);
    if (seen) visible[id] = seen;
  }
  return visible;
}

/** Works once for each value, so that an unchanged part of a view is the same object and costs nothing to compare. */
function remembered<T extends object, R>(work: (value: T) => R): (value: T) => R {
  const results = new WeakMap<T, R>();
  return (value) => {
    const result = results.get(value) ?? work(value);
    results.set(value, result);
    return result;
  };
}

const party = remembered((all: Campaign["characters"]) => shown(all, (one) => (one.choices.npc ? undefined : one)));
const revealed = remembered((all: Campaign["notes"]) => shown(all, (note) => (note.revealed ? note : undefined)));
// One that is over would go on showing how its opponents fare, and each would add to the cost of every later command.
const underWay = remembered((all: Campaign["setpieces"]) => shown(all, (one) => (one.over ? undefined : one)));

const briefingOf = remembered(
  ({ id, number, title, briefing, state, team, scenes, debrief, outcome }: Mission): Mission => ({
    id,
    number,
    title,
    briefing,
    state,
    team,
    scenes: scenes
      .filter((scene) => scene.state === "playing" || scene.state === "done")
      .map((scene) => ({ id: scene.id, title: scene.title, purpose: "", notes: "", state: scene.state })),
    debrief: state === "ended" ? debrief : "",
    ...(outcome && { outcome }),
  }),
);

function briefed(missions: Things<Mission>, characters: Campaign["characters"]): Things<Mission> {
  const known = Object.values(missions).filter(({ state }) => state !== "planned");
  const seen = known
    .sort((first, second) => first.number - second.number)
    .map(briefingOf)
    .map((mission, place) => {
      // A gap in the numbers would tell of a mission still being planned.
      const number = place + 1;
      const team = mission.team.filter((member) => entryOf(characters, member));
      return number === mission.number && team.length === mission.team.length ? mission : { ...mission, number, team };
    });
  return Object.fromEntries(seen.map((mission) => [mission.id, mission]));
}

/** What the whole table can tell of a change to some things. */
export interface Exposure {
  /** Those that it could see neither before nor after. */
  readonly veiled: readonly ThingKey[];
  /** Something changed, and none of it where the table could see. */
  readonly isUnseen: boolean;
}

export function exposureOf(game: Game, about: readonly ThingKey[], before: Campaign, after: Campaign): Exposure {
  if (about.length === 0) return { veiled: [], isUnseen: false };
  const seen = viewFor(game, before, ONLOOKER);
  const seenAfter = after === before ? seen : viewFor(game, after, ONLOOKER);
  return {
    veiled: about.filter((key) => thingIn(seen, key) === undefined && thingIn(seenAfter, key) === undefined),
    isUnseen: after !== before && about.every((key) => isSame(thingIn(seen, key), thingIn(seenAfter, key))),
  };
}
