import * as z from "zod/mini";
import type { Id } from "../../../rules/character.ts";
import { findCharacter, plays } from "../../../rules/command.ts";
import { entryOf } from "../../../rules/names.ts";
import { refuse } from "../../../rules/problem.ts";
import { id, line, whole } from "../../../rules/schema.ts";
import { define } from "../commands/define.ts";
import { quality, steps } from "../pack/figures.ts";
import { AMENDABLE, amendmentKeys, isUnamended, ownHeroPoints } from "../scenes/amendments.ts";
import { type BondCampaign, findActor, findScene, partOf } from "../scenes/cast.ts";
import { castAll, castingSchema } from "../scenes/casting.ts";
import { findConditions } from "../scenes/conditions.ts";
import { Take } from "../scenes/take.ts";
import { chosenAids, usesOf } from "../task.ts";
import { attitudeName, circumstances, isSpent } from "./approach.ts";
import { attempt } from "./attempt.ts";
import { APPROACHES, type Approach, type Encounter, isOffered, isSecret } from "./encounter.ts";
import { isWon, suitOf } from "./seduction.ts";

function encountersWith(subject: Id, { setpieces }: BondCampaign): Encounter[] {
  return Object.values(setpieces).flatMap((other) =>
    other.kind === "encounter" && other.subject.character === subject ? other : [],
  );
}

/** A subject is as short of sleep for one questioner as for the next. */
function shareSessions({ id, subject }: Encounter, sessions: number, take: Take): void {
  for (const other of encountersWith(subject.character, take.campaign)) {
    if (other.id !== id) take.set(["setpieces", other.id, "sessions"], sessions);
  }
}

export const peopleCommands = {
  /** Opens the encounter of two people. A new one takes the command's id. */
  meet: define({
    input: () => z.strictObject({ actor: castingSchema(), subject: castingSchema() }),
    decide(input, context) {
      const take = new Take(context);
      const people = castAll(take, [input.actor, input.subject], { ordinaryName: true });
      if (!people.ok) return people;
      const [actor, subject] = people.value.map(partOf);
      if (!actor || !subject) throw new Error("An encounter takes two.");
      const others = encountersWith(subject.character, context.campaign);
      const earlier = others.find((other) => other.actor.character === actor.character);
      const title = `${actor.name} and ${subject.name}`;
      const fresh = { id: context.id, kind: "encounter", sessions: others[0]?.sessions ?? 0 } as const;
      const text = `${actor.name} meets ${subject.name}${earlier ? " again" : ""}.`;
      return take.close({ ...fresh, ...earlier, title, over: false, actor, subject }, { text });
    },
  }),

  approach: define({
    input: () =>
      z.strictObject({
        encounter: id(),
        approach: z.enum(Object.keys(APPROACHES) as Approach[]),
        circumstances: z.optional(z.array(line()).check(z.maxLength(50))),
        /** The actor's aids, as in a task. */
        using: z.optional(z.array(line()).check(z.maxLength(50))),
        modifier: z.optional(steps()),
        /** Hero Points, on a secret roll. */
        pledge: z.optional(whole(0, 4)),
        reveal: z.optional(z.boolean()),
        ...amendmentKeys(),
      }),
    allows(input, seat, campaign) {
      const encounter = findScene(campaign, "encounter", input.encounter);
      if (!encounter.ok || input.reveal || !isUnamended(input)) return false;
      const { actor } = encounter.value;
      return plays(seat, campaign, actor.character) && !isSpent(input.approach, encounter.value, campaign.pack);
    },
    amendable: [...AMENDABLE.amendable, "reveal"],
    allowsAmend: ownHeroPoints,
    decide(input, context) {
      const { campaign } = context;
      const { pack, settings } = campaign;
      const { approach, pledge: pledged, reveal: revealed } = input;
      const found = findScene(campaign, "encounter", input.encounter);
      if (!found.ok) return found;
      const encounter = found.value;
      if (!isOffered(approach, settings.options)) return refuse("switched-off", "This campaign plays without that.");
      if (pledged && !isSecret(approach))
        return refuse("not-secret", "Points are spent after an open roll.", ["pledge"]);
      if (approach === "seduce" && isWon(suitOf(encounter, pack), pack)) {
        return refuse("won-over", `${encounter.subject.name} has been won over already.`);
      }
      const actor = findActor(campaign, encounter.actor.character);
      if (!actor.ok) return actor;
      const subject = findCharacter(campaign, encounter.subject.character);
      if (!subject.ok) return subject;
      if (subject.value.play.wound === "killed") return refuse("out-of-action", `${encounter.subject.name} is dead.`);
      const offered = circumstances(approach, pack);
      const moment = findConditions(input.circumstances ?? [], offered, ["circumstances"]);
      if (!moment.ok) return moment;
      const chosen = chosenAids(actor.value, APPROACHES[approach], input.using ?? [], pack);
      if (!chosen.ok) return chosen;

      const take = new Take(context, input);
      // Looks are always counted, so they are never added as an aid.
      const aids = chosen.value.filter(({ label }) => label !== "Appearance");
      take.play(actor.value, usesOf(aids));
      const counted = moment.value.map((label) => ({ label, steps: entryOf(offered, label)?.ease ?? 0 }));
      const modifiers = [...counted, ...aids, { label: "Modifier", steps: input.modifier ?? 0 }];
      const meeting = { encounter, actor: actor.value, subject: subject.value, modifiers, pack, pledged, revealed };
      const { change, ...told } = attempt(approach, meeting, take);
      if (change?.sessions) shareSessions(encounter, change.sessions, take);
      return take.close({ ...encounter, ...change }, { ...told, revealable: isSecret(approach) && !revealed });
    },
  }),

  /** The game master rules on an attitude, as the Quality that would give it. */
  "set-reaction": define({
    input: () => z.strictObject({ encounter: id(), reaction: quality() }),
    decide({ encounter, reaction }, context) {
      const found = findScene(context.campaign, "encounter", encounter);
      if (!found.ok) return found;
      const { actor, subject } = found.value;
      const text = `The GM rules that ${subject.name} is ${attitudeName(reaction, context.campaign.pack)} to ${actor.name}.`;
      return new Take(context).close({ ...found.value, reaction }, { text });
    },
  }),

  "let-sleep": define({
    input: () => z.strictObject({ encounter: id() }),
    decide({ encounter }, context) {
      const found = findScene(context.campaign, "encounter", encounter);
      if (!found.ok) return found;
      const take = new Take(context);
      shareSessions(found.value, 0, take);
      return take.close({ ...found.value, sessions: 0 }, { text: `${found.value.subject.name} sleeps.` });
    },
  }),

  /** Closes an encounter. The Reaction and the state of any attempt are kept for the next. */
  part: define({
    input: () => z.strictObject({ encounter: id() }),
    decide({ encounter }, context) {
      const found = findScene(context.campaign, "encounter", encounter);
      if (!found.ok) return found;
      return new Take(context).close({ ...found.value, over: true }, { text: `${found.value.title} part.` });
    },
  }),
};
