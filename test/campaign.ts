import type { Envelope } from "../src/campaign/action.ts";
import { memoryStore } from "../src/campaign/memory-store.ts";
import { Shelf } from "../src/campaign/shelf.ts";
import { viewFor } from "../src/campaign/view.ts";
import { seededRandom } from "../src/dice/random.ts";
import { GM, type Seat } from "../src/rules/campaign.ts";
import type { Command } from "../src/rules/command.ts";
import { sure } from "./results.ts";

type Sending = Partial<Omit<Envelope, "command">> & { seat?: Seat };

/** A campaign in memory, with seeded dice and a clock that the test moves. */
export async function newCampaign(game: string, { rules, seed = 1 }: { rules?: string; seed?: number } = {}) {
  const clock = { now: Date.UTC(2027, 0, 8, 19) };
  const store = memoryStore();
  const shelf = new Shelf({ store, random: seededRandom(seed), now: () => clock.now });
  const authority = sure(await shelf.open(sure(await shelf.found({ game, rules, name: "Fridays" }))));
  let sent = 0;
  const attempt = (command: Command, { seat = GM, id = `c${++sent}`, ...dice }: Sending = {}) =>
    authority.send(seat, { id, command, ...dice });
  const view = (seat = GM) => viewFor(authority.game, authority.campaign, seat);
  return {
    authority,
    shelf,
    store,
    clock,
    view,
    /** Sends a command, and gives its result. Whatever it makes takes the `id`. */
    attempt,
    /** Sends a command that must be accepted, and gives its entry. */
    send: async (command: Command, sending?: Sending) => sure(await attempt(command, sending)),
    /** Seats a player, whose id is their name in lower case. */
    async seat(name: string): Promise<Seat> {
      const id = name.toLowerCase();
      sure(await attempt({ type: "seat", name }, { id }));
      return view().seats[id];
    },
    sheet: (id: string) => authority.game.sheet(view().characters[id], view().pack, view().settings.options),
    log: (seat = GM) => authority.log(seat, { limit: 10_000 }),
  };
}
