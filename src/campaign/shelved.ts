import { GAMES } from "../games/games.ts";
import type { Campaign } from "../rules/campaign.ts";
import { type Id, nameOf } from "../rules/character.ts";
import { valueAt } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import type { Failure } from "../rules/problem.ts";
import { type Damaged, parsed } from "./snapshot.ts";
import type { StoredThing } from "./store.ts";

/** A campaign as Home lists it, with no need of the rules. */
export interface Shelved {
  readonly id: Id;
  readonly name: string;
  readonly game: string;
  readonly pack: { readonly id: string; readonly title: string };
  readonly roster: boolean;
  readonly deleted: boolean;
  readonly playedAt: number;
  readonly backedUpAt?: number;
  readonly characters: readonly {
    readonly id: Id;
    readonly name: string;
    readonly concept: string;
    readonly headline: string;
    readonly legal: boolean;
    readonly npc: boolean;
  }[];
  readonly damaged: readonly Damaged[];
}

/** Where a character is. */
export interface Place {
  readonly campaign: Id;
  readonly character: Id;
}

type Cover = Omit<Shelved, "id" | "playedAt" | "backedUpAt">;

export function coverOf(game: Game, { settings, pack, characters }: Campaign, damaged: readonly Damaged[]): Cover {
  return {
    name: settings.name,
    game: game.id,
    pack: { id: pack.id, title: pack.title },
    roster: settings.roster ?? false,
    deleted: settings.deleted ?? false,
    characters: Object.values(characters).map((character) => {
      const { headline, legal } = game.sheet(character, pack, settings.options);
      const { concept = "", npc = false } = character.choices;
      return { id: character.id, name: nameOf(character), concept, headline, legal, npc };
    }),
    damaged,
  };
}

/** A campaign whose settings or rules cannot be read still has its place, so that all of it can be downloaded. */
export function damagedCover(things: readonly Required<StoredThing>[], { problems }: Failure): Cover {
  const settings = parsed(things.find(({ key }) => key === "settings")?.json ?? "");
  const name = valueAt(settings, ["name"]);
  const games = Object.keys(GAMES);
  const reason = `The campaign cannot be opened: ${problems[0]?.message}`;
  return {
    name: typeof name === "string" ? name : "A damaged campaign",
    game: games.find((game) => game === valueAt(settings, ["game"])) ?? games[0] ?? "",
    pack: { id: "", title: "" },
    roster: false,
    deleted: false,
    characters: [],
    damaged: things.map((thing) => ({ ...thing, reason })),
  };
}
