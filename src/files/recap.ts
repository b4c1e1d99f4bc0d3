import type { Entry } from "../campaign/entry.ts";
import { standingIn } from "../campaign/standing.ts";
import type { Campaign } from "../rules/campaign.ts";
import { nameOf } from "../rules/character.ts";
import type { Game } from "../rules/game.ts";
import type { Mission } from "../rules/mission.ts";
import { entryOf } from "../rules/names.ts";
import { markdownProse, markdownText } from "./markdown-text.ts";

/** A longer pause than this parts one evening from the next, so play past midnight stays whole. */
const LONGEST_PAUSE_MS = 6 * 60 * 60 * 1000;

/** Splits a log, oldest first, into evenings of play. Only what still stands is kept. */
export function eveningsIn(log: readonly Entry[]): Entry[][] {
  const evenings: Entry[][] = [];
  for (const entry of standingIn(log).filter(({ quiet }) => !quiet)) {
    const evening = evenings.at(-1);
    if (evening && entry.at - (evening.at(-1)?.at ?? 0) <= LONGEST_PAUSE_MS) evening.push(entry);
    else evenings.push([entry]);
  }
  return evenings;
}

/** One evening as Markdown. It is made to be shared, so it holds only what the whole table was told. */
export function recap(game: Game, campaign: Campaign, evening: readonly Entry[], timeZone?: string): string {
  const day = new Date(evening[0]?.at ?? 0).toLocaleDateString("en-GB", { dateStyle: "long", timeZone });
  const blocks = [`# ${markdownText(campaign.settings.name)}${evening.length > 0 ? `: ${day}` : ""}`];
  const story = evening
    .filter(({ secret, type }) => !secret && !entryOf(game.commands, type)?.minor)
    .map((entry) => passage(campaign, entry));
  blocks.push(
    story
      .join("")
      .replace(/\n{3,}/g, "\n\n")
      .trim() || "Nothing has happened yet.",
  );

  const party = Object.values(campaign.characters).filter(({ choices }) => !choices.npc);
  const states = party.map((character) => {
    const { headline, condition, experience } = game.sheet(character, campaign.pack, campaign.settings.options);
    const facts = [headline, condition, experience > 0 && `${experience} experience to spend`].filter(Boolean);
    return `- **${markdownText(nameOf(character))}**: ${markdownText(facts.join("; "))}`;
  });
  if (states.length > 0) blocks.push("## The party today", states.join("\n"));
  return `${blocks.join("\n\n")}\n`;
}

function passage(campaign: Campaign, entry: Entry): string {
  const text = markdownText(entry.told ?? entry.text);
  const mission = Object.values(campaign.missions).find(({ id }) => entry.about.includes(`missions/${id}`));
  const quoted = (part: keyof Pick<Mission, "briefing" | "debrief">): string =>
    mission?.[part].trim() ? `${markdownProse(mission[part]).replace(/^/gm, "> ")}\n\n` : "";
  switch (entry.type) {
    case "brief-mission":
      return `\n\n## ${text}\n\n${quoted("briefing")}`;
    case "mark-scene":
      return `\n\n### ${text}\n\n`;
    case "end-mission":
      return `\n\n### Debrief\n\n${quoted("debrief")}${text}\n\n`;
    default:
      return `- ${text}\n`;
  }
}
