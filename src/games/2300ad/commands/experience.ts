import * as z from "zod/mini";
import { ownCharacter } from "../../../rules/command.ts";
import { findName, matchName } from "../../../rules/names.ts";
import { ok, refuse, unreadable } from "../../../rules/problem.ts";
import { defined } from "../../../rules/reading.ts";
import { id, line } from "../../../rules/schema.ts";
import { listed } from "../../../rules/words.ts";
import { CHARACTERISTIC_NAMES } from "../characteristics.ts";
import { offerOf } from "../experience.ts";
import { COMMON_LANGUAGES, speaks } from "../languages.ts";
import type { AdEvent } from "../play.ts";
import { define, inPlay } from "./acting.ts";

const language = () => z.string().check(z.trim(), z.minLength(1), z.maxLength(200));

export const experienceCommands = {
  /** Buys one level. A level of Linguistics brings `language`, or else the first common one that the hero lacks. */
  spend: define({
    input: () => z.strictObject({ character: id(), what: line(), language: z.optional(language()) }),
    allows: ownCharacter,
    decide({ character, what, language }, { campaign }) {
      const { pack } = campaign;
      const skill = findName(what, pack.skills.list, "skill", ["what"]);
      if (!skill.ok && matchName(what, CHARACTERISTIC_NAMES)) {
        return refuse(
          "not-a-skill",
          "Experience buys only skill levels. The Director can change a characteristic, with a reason.",
          ["what"],
        );
      }
      if (!skill.ok) return skill;
      return inPlay(campaign, character, ({ hero, sheet }) => {
        const { barred, price, to, newLanguages } = offerOf(skill.value, hero, sheet, pack);
        if (barred)
          return refuse(
            sheet.state === "dead" ? "dead" : "too-little-experience",
            `${skill.value}-${to} is out of reach. ${barred}`,
            ["what"],
          );
        const known = sheet.languages.value;
        if (language !== undefined && newLanguages === 0)
          return unreadable("no-language", `${skill.value}-${to} brings no language.`, ["language"]);
        if (language !== undefined && speaks(known, language))
          return refuse("spoken", `They speak ${language} already.`, ["language"]);
        const wanted = language === undefined ? [] : [language];
        const fresh = [...wanted, ...COMMON_LANGUAGES.filter((name) => !speaks([...known, ...wanted], name))].slice(
          0,
          newLanguages,
        );
        const events: AdEvent[] = [
          { type: "raised", skill: skill.value, points: price.value },
          ...fresh.map((language): AdEvent => ({ type: "spoke", language })),
        ];
        return ok({
          text: `bought ${skill.value}-${to} for ${price.value} experience${fresh.length > 0 ? `, and learned ${listed(fresh)}` : ""}`,
          events,
        });
      });
    },
  }),

  /** Names a language that Linguistics has earned, or changes one that was learned in play. */
  "learn-language": define({
    input: () => z.strictObject({ character: id(), language: language(), instead: z.optional(line()) }),
    allows: ownCharacter,
    decide: ({ character, language, instead }, { campaign }) =>
      inPlay(campaign, character, ({ hero, sheet }) => {
        if (speaks(sheet.languages.value, language))
          return refuse("spoken", `They speak ${language} already.`, ["language"]);
        if (instead === undefined ? sheet.openLanguages === 0 : !hero.play.languages.includes(instead)) {
          return refuse("no-language", `Another language takes another level of ${campaign.pack.languages.skill}.`, [
            "language",
          ]);
        }
        const text = `learned ${language}${instead === undefined ? "" : ` in place of ${instead}`}`;
        return ok({ text, events: [defined({ type: "spoke", language, instead })] });
      }),
  }),
};
