import * as z from "zod/mini";
import type { Seat } from "../campaign.ts";
import { commandsFor } from "../command.ts";
import type { Kit } from "../kit.ts";
import { ok, type Result, refuse } from "../problem.ts";
import { id, line, whole } from "../schema.ts";
import { count } from "../words.ts";
import type { Bout } from "./bout.ts";
import { type Combat, SIDES, type Style } from "./combat.ts";
import { deedsOf, ownFighter, type Told, turnOf } from "./deed.ts";
import { fightCalled } from "./fight.ts";
import { muster, recruitsSchema, rollCall, startFight } from "./muster.ts";
import { begun, ended, heldBack, moved, steppedBack, type Turn, type Turns } from "./turns.ts";

/** The commands that run a fight's order, the same in every game. */
export function trackerCommands<K extends Kit, S extends Style>(combat: Combat<K, S>) {
  const define = commandsFor<K>();

  const inFight = deedsOf(combat);

  /** Players learn of the order from their view alone: an entry for each step would count the hidden turns. */
  function reordered(bout: Bout<K, S>, turns: Turns, text: string, { id, role }: Seat): Result<Told<K>> {
    bout.change({ turns });
    return ok({ text, quiet: true, audience: role === "gm" ? [] : [id] });
  }

  const named = (bout: Bout<K, S>, { fighter }: Turn): string => bout.combatants.get(fighter)?.name ?? "";
  const turnKeys = () => z.strictObject({ fight: id(), fighter: z.optional(id()) });

  return {
    /** The fight's id is the command's. */
    "fight-start": define({
      input: () => z.strictObject({ title: z.optional(line()), fighters: recruitsSchema() }),
      decide: (input, context) => startFight(combat, input, context),
    }),

    "fight-join": define({
      input: () => z.strictObject({ fight: id(), fighters: recruitsSchema() }),
      decide: inFight(({ fighters }, bout, context) => {
        const joined = muster(bout, fighters, context);
        if (!joined.ok) return joined;
        const [seen, all] = rollCall(bout, joined.value);
        const secret = { text: `${all} joined the fight` };
        return ok(seen ? { text: `${seen} joined the fight`, secret, audience: "table" } : { ...secret, audience: [] });
      }),
    }),

    "fight-leave": define({
      input: () => z.strictObject({ fight: id(), fighter: id() }),
      decide: inFight(({ fighter }, bout) => {
        const who = bout.find(fighter);
        if (!who.ok) return who;
        const { [fighter]: _gone, ...fighters } = bout.fight?.fighters ?? {};
        bout.change({ fighters, turns: bout.turns.filter((turn) => turn.fighter !== fighter) });
        return ok({ text: `${who.value.name} left the fight`, audience: who.value.hidden ? [] : "table" });
      }),
    }),

    /** Hides or reveals a fighter, or changes their side. */
    "fight-place": define({
      input: () =>
        z.strictObject({
          fight: id(),
          fighter: id(),
          hidden: z.optional(z.boolean()),
          side: z.optional(z.enum(SIDES)),
        }),
      decide: inFight((input, bout) => {
        const who = bout.find(input.fighter);
        if (!who.ok) return who;
        const { name, open, hidden: was } = who.value;
        const before = bout.fight?.fighters[input.fighter];
        const { hidden = was, side = before?.side } = input;
        if (!before || !side || (hidden && open)) return refuse("not-hidden", "A player's character cannot be hidden.");
        bout.change({
          fighters: { ...bout.fight?.fighters, [input.fighter]: { ...before, side, hidden: hidden || undefined } },
        });
        const news = hidden === was ? `now fights for the ${side}` : hidden ? "is out of sight" : "came into sight";
        return ok({ text: `${name} ${news}`, audience: hidden && was ? [] : "table" });
      }),
    }),

    "fight-next": define({
      input: turnKeys,
      allows: ownFighter,
      decide: inFight(({ fighter }, bout, { seat }) => {
        const turn = turnOf(bout, seat, fighter);
        if (!turn.ok) return turn;
        return reordered(bout, ended(bout.turns, turn.value), `Ended the turn of ${named(bout, turn.value)}`, seat);
      }),
    }),

    "fight-wait": define({
      input: turnKeys,
      allows: ownFighter,
      decide: inFight(({ fighter }, bout, { seat }) => {
        const turn = turnOf(bout, seat, fighter);
        if (!turn.ok) return turn;
        if (bout.upcomingFor(seat)[1]?.round !== turn.value.round) {
          return refuse("nobody-to-wait-for", `Everyone else has acted in this ${combat.words.round.toLowerCase()}.`);
        }
        return reordered(bout, heldBack(bout.turns, turn.value), `${named(bout, turn.value)} waited`, seat);
      }),
    }),

    /** A fighter takes their turn at once. A player may do so only after waiting. */
    "fight-act-now": define({
      input: () => z.strictObject({ fight: id(), fighter: id() }),
      allows: ownFighter,
      decide: inFight(({ fighter }, bout, { seat }) => {
        const [acting, ...rest] = bout.upcomingFor(seat);
        const turn = rest.find(
          (due) => due.fighter === fighter && due.round === acting?.round && (due.waiting || seat.role === "gm"),
        );
        if (!turn) return refuse("no-turn", "They have no turn waiting.");
        return reordered(bout, begun(bout.turns, turn), `${named(bout, turn)} stepped in`, seat);
      }),
    }),

    "fight-back": define({
      input: () => z.strictObject({ fight: id() }),
      decide: inFight((_, bout, { seat }) => {
        const turns = steppedBack(bout.turns, bout.isAble);
        return turns
          ? reordered(bout, turns, "Stepped back a turn", seat)
          : refuse("first-turn", "This is the first turn.");
      }),
    }),

    /** `by` is below zero for an earlier place. The new order holds in later rounds too. */
    "fight-move": define({
      input: () => z.strictObject({ fight: id(), fighter: id(), nth: z.optional(whole(0, 9)), by: whole(-999, 999) }),
      decide: inFight(({ fighter, nth = 0, by }, bout, { seat }) => {
        const turn = bout.turns.find((turn) => turn.fighter === fighter && turn.nth === nth);
        if (!turn) return refuse("no-turn", "They have no such turn in this fight.");
        return reordered(bout, moved(bout.turns, turn, by), `Moved ${named(bout, turn)} in the order`, seat);
      }),
    }),

    "fight-end": define({
      input: () => z.strictObject({ fight: id() }),
      decide: inFight((_, bout) => {
        const length = count(bout.round, combat.words.round.toLowerCase());
        // Only Undo needs its fighters, and has them from the history. Kept, they would load with the campaign for ever.
        bout.change({ over: true, fighters: {}, turns: [] });
        return ok({ text: `${bout.fight && fightCalled(bout.fight)} ended after ${length}`, audience: "table" });
      }),
    }),
  };
}
