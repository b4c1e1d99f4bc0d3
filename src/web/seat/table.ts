import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Edit, edited } from "../../campaign/edits.ts";
import type { Entry } from "../../campaign/entry.ts";
import type { Connection, Table } from "../../client/host.ts";
import type { Listing } from "../../games/games.ts";
import type { Campaign } from "../../rules/campaign.ts";
import type { Character, Id } from "../../rules/character.ts";
import { patched } from "../../rules/data.ts";
import type { Game } from "../../rules/game.ts";
import type { Kit } from "../../rules/kit.ts";
import { entryOf } from "../../rules/names.ts";
import type { CharacterProps, GamePanels } from "../panels.ts";
import { announce } from "../parts/notices.tsx";

/** The campaign that is open. A page has one at a time. */
export interface Seated<K extends Kit = Kit> {
  readonly id: Id;
  readonly connection: Connection;
  readonly game: Game<K>;
  readonly words: Listing["words"];
  readonly panels: GamePanels<K>;
}

export interface AtTable<K extends Kit = Kit> extends Seated<K> {
  /** With this seat's edits that are still on their way. */
  readonly view: Campaign<K>;
  readonly seat: Table["seat"];
  readonly isGm: boolean;
}

export const seated = signal<Seated | undefined>(undefined);
/** All that the connection knows, for what follows its `status` or `pending`. */
export const table = signal<Table | undefined>(undefined);

// Each of these changes only when its own part does, so that a screen is drawn no more often than it must be.
const confirmed = computed(() => table.value?.view);
const seat = computed(() => table.value?.seat);
const log = computed(() => table.value?.log ?? []);
const view = computed(() => {
  const game = seated.value?.game;
  let campaign = confirmed.value;
  for (const { command } of table.value?.pending ?? []) {
    if (command.type !== "edit" || !campaign || !game) continue;
    const character = entryOf(campaign.characters, String(command.character));
    // This page wrote the command.
    const choices = character && game.read(edited(character.choices, command.edits as Edit[]), campaign.pack);
    if (!character || !choices?.ok) continue;
    campaign = patched(campaign, [{ path: ["characters", character.id, "choices"], value: choices.value }]);
  }
  return campaign;
});

const pack = computed(() => confirmed.value?.pack);
const options = computed(() => confirmed.value?.settings.options);

/** Gives a part of the page the campaign as it was, until that part is worth drawing again. */
export const Earlier = createContext<{ view: Campaign; log: readonly Entry[] } | undefined>(undefined);

/** Opens a campaign for every screen, until the function given back is called. */
export function sit(at: Seated): () => void {
  batch(() => {
    seated.value = at;
    table.value = at.connection.table;
  });
  const stop = at.connection.subscribe((next) => {
    const last = table.peek()?.log.at(-1)?.id;
    const news = next.log.slice(next.log.findLastIndex(({ id }) => id === last) + 1).filter(({ quiet }) => !quiet);
    batch(() => {
      table.value = next;
      if (news.length > 0)
        announce(
          news
            .slice(-3)
            .map(({ text }) => text)
            .join(". "),
        );
    });
  });
  return () => {
    stop();
    if (seated.peek() === at) {
      batch(() => {
        seated.value = undefined;
        table.value = undefined;
      });
    }
  };
}

/** The open campaign. The component is drawn again when it changes. A game's panels name their own `Kit`. */
export function useTable<K extends Kit = Kit>(): AtTable<K> {
  const shown = useContext(Earlier)?.view ?? view.value;
  if (!seated.value || !shown || !seat.value) throw new Error("No campaign is open.");
  const at: AtTable = { ...seated.value, view: shown, seat: seat.value, isGm: seat.value.role === "gm" };
  // Panels are loaded by the campaign's game, so theirs is the right kit.
  return at as unknown as AtTable<K>;
}

/** The recent entries, oldest first, quiet and undone ones included. */
export function useLog<K extends Kit = Kit>(): readonly Entry<K>[] {
  return (useContext(Earlier)?.log ?? log.value) as readonly Entry<K>[];
}

/** The rules in force, for a component that need not be drawn again as play goes on. */
export function useRules<K extends Kit = Kit>(): { pack: K["pack"]; options: Campaign["settings"]["options"] } {
  if (!pack.value || !options.value) throw new Error("No campaign is open.");
  return { pack: pack.value, options: options.value };
}

const sheets = new WeakMap<Character, { pack: unknown; options: unknown; sheet: Kit["sheet"] }>();

/** A character's sheet, worked out once for each change. */
export function sheetOf<K extends Kit>({ game, view }: AtTable<K>, character: Character<K>): K["sheet"] {
  const { pack, settings } = view;
  const known = sheets.get(character);
  if (known?.pack === pack && known.options === settings.options) return known.sheet;
  const sheet = game.sheet(character, pack, settings.options);
  sheets.set(character, { pack, options: settings.options, sheet });
  return sheet;
}

export function characterProps<K extends Kit>(at: AtTable<K>, character: Character<K>): CharacterProps<K> {
  return { character, sheet: sheetOf(at, character), mine: at.isGm || character.seat === at.seat.id };
}
