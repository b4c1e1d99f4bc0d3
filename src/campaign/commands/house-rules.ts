import * as z from "zod/mini";
import type { Campaign } from "../../rules/campaign.ts";
import { commandsFor, type Outcome, setting } from "../../rules/command.ts";
import { difference, valueAt } from "../../rules/data.ts";
import type { Game } from "../../rules/game.ts";
import { placesBetween, withHouseRules, withNewerRules } from "../../rules/house-rules.ts";
import type { Kit } from "../../rules/kit.ts";
import { entryOf } from "../../rules/names.ts";
import type { Pack } from "../../rules/pack.ts";
import { ok, type Result, refuse } from "../../rules/problem.ts";
import { describePlace } from "../../rules/rule-difference.ts";
import { line } from "../../rules/schema.ts";
import { count } from "../../rules/words.ts";
import { leavesAllWhole } from "../rule-change.ts";

const define = commandsFor<Kit>();

export function houseRuleCommands(game: Game) {
  /** Only the campaign's copy of the rules changes. Characters and their histories are not touched. */
  function adopt(campaign: Campaign, rules: Result<Pack>, heading: string): Result<Outcome> {
    const pack = rules.ok ? leavesAllWhole(game, campaign, rules.value) : rules;
    if (!pack.ok) return pack;
    const all = placesBetween(campaign.pack, pack.value);
    if (all.length === 0) return refuse("no-change", "The rules are like that already.");
    const figures = all.filter((place) => place.at(-1) !== "origin");
    const [only, another] = figures;
    const events = setting(difference(campaign.pack, pack.value, ["pack"]));
    if (!only) return ok({ text: `Checked the rule ${valueAt(pack.value, [all[0]?.[0] ?? "", "title"])}`, events });
    const { what, how } = describePlace(game, campaign.pack, pack.value, only);
    const verb = entryOf({ added: "Added to", removed: "Removed from" }, how);
    if (verb && !another) return ok({ text: `${verb} the rules: ${what}`, events });
    const isBrief = !another && how.length < 120;
    return ok({
      text: isBrief ? `${heading} (${what}): ${how}` : `${heading}: ${count(figures.length, "change")}`,
      events,
    });
  }

  return {
    /** `changes` has the rules of an overlay file. */
    "change-rules": define({
      input: () => z.strictObject({ changes: z.record(line(), z.unknown()) }),
      decide: ({ changes }, { campaign }) =>
        adopt(campaign, withHouseRules(game, campaign.pack, changes), "Changed the rules"),
    }),

    /** Takes this release's built-in rules, and keeps the house rules. */
    "update-rules": define({
      input: () => z.strictObject({}),
      decide: (_, { campaign }) => adopt(campaign, withNewerRules(game, campaign.pack), "Took the newer rules"),
    }),
  };
}
