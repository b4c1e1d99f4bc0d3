import * as z from "zod/mini";
import { thingKey } from "../../../rules/campaign.ts";
import { nameOf } from "../../../rules/character.ts";
import { findCharacter } from "../../../rules/command.ts";
import { ok } from "../../../rules/problem.ts";
import { id, line, whole } from "../../../rules/schema.ts";
import { totalOf } from "../../../rules/throws.ts";
import { fame, type Recognition, recognition, sightingChance } from "../fame.ts";
import { quality } from "../pack/figures.ts";
import { define } from "./define.ts";

const VERDICTS: Readonly<Record<Recognition, string>> = {
  yes: "recognises",
  perhaps: "half remembers",
  no: "does not know",
};

/** An observer's secret look at an agent. The players hear nothing of it. */
export const recognise = define({
  input: () =>
    z.strictObject({
      character: id(),
      observer: z.optional(line()),
      perception: whole(1, 99),
      disguise: z.optional(quality()),
      modifier: z.optional(whole(-100, 100)),
    }),
  decide({ character, observer, ...look }, { campaign, dice }) {
    const agent = findCharacter(campaign, character);
    if (!agent.ok) return agent;
    const sighting = { ...look, fame: fame(agent.value, campaign.pack).value };
    const known = recognition(sighting, campaign.pack, dice.ask);
    const roll = `${totalOf(dice.thrown.at(-1))} against ${sightingChance(sighting, campaign.pack)}`;
    const text = `${observer || "An observer"} ${VERDICTS[known]} ${nameOf(agent.value)} (${roll})`;
    return ok({ text, events: [], about: [thingKey("characters", character)], audience: [] });
  },
});
