import * as z from "zod/mini";
import { played } from "../../../rules/command.ts";
import { entryOf, findName } from "../../../rules/names.ts";
import { ok, refuse, unreadable } from "../../../rules/problem.ts";
import { id, line } from "../../../rules/schema.ts";
import { valueTitle } from "../overrule.ts";
import { tenths } from "../pack/figures.ts";
import { apply } from "../play.ts";
import { sheetOf } from "../sheet.ts";
import { valuesOf } from "../values.ts";
import { actorOf, define } from "./acting.ts";

export const overruleCommands = {
  /** The Director sets a characteristic, skill or derived value `to` a figure. Without one, the rules have it back. */
  overrule: define({
    input: () =>
      z.strictObject({
        character: id(),
        value: line(),
        to: z.optional(z.number().check(z.minimum(0), z.maximum(10_000))),
        reason: z.optional(line()),
      }),
    decide({ character, value: typed, to, reason = "" }, { campaign }) {
      const actor = actorOf(campaign, character);
      if (!actor.ok) return actor;
      const { hero, sheet, name } = actor.value;
      const values = valuesOf(sheet, campaign.pack);
      const found = findName(typed, values, "value", ["value"]);
      if (!found.ok) return found;
      const { key: value, figure, least, step } = entryOf(values, found.value) ?? { key: "", least: 0, step: 1 };
      const whose = `${name}'s ${valueTitle(value)}`;
      if (to === undefined) {
        if (!entryOf(hero.play.overrules, value)) return refuse("no-change", `${whose} follows the rules already.`);
        return ok({
          text: `The Director gave ${whose} back to the rules`,
          events: played(character, [{ type: "restored", value }]),
        });
      }
      if (to < least || tenths(to) / 10 !== to || tenths(to) % tenths(step) !== 0) {
        return unreadable("bad-value", `${valueTitle(value)} goes in steps of ${step}, from ${least} up.`, ["to"]);
      }
      if (reason.trim() === "")
        return unreadable("no-reason", "Give a reason. The sheet shows it beside the value.", ["reason"]);
      const byRules = sheetOf({ ...hero, play: apply(hero.play, { type: "restored", value }) }, campaign.pack);
      const by = (tenths(to) - tenths(valuesOf(byRules, campaign.pack)[found.value]?.figure ?? 0)) / 10;
      const text = `The Director changed ${whose} ${figure === undefined ? "" : `from ${figure} `}to ${to}: ${reason.trim()}`;
      return ok({ text, events: played(character, [{ type: "overruled", value, by, reason: reason.trim() }]) });
    },
  }),
};
