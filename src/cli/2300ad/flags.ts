import { type GameFlags, parsed, switched, worded } from "../flags.ts";
import { wholeNumber } from "../options.ts";

const modifier = parsed("--modifier <n>", "added to the roll", wholeNumber(-99, 99));
const fast = switched("--fast", "fast combat: every hit is on the lower torso, and tells");

export const FLAGS = {
  new: {
    career: worded("--career <career>", "ground-military, field-agent or ship-crew"),
    method: worded("--method <method>", "points or rolled"),
  },
  task: {
    modifier,
    difficulty: worded("--difficulty <name>", "simple, routine, difficult, formidable or impossible"),
    characteristic: worded("--characteristic <name>", "one that adds to the skill"),
    hasty: switched("--hasty", "harder, in half the time"),
    level: parsed("--level <n>", "with no file: the skill level", wholeNumber(0, 999), "bare"),
  },
  spend: { language: worded("--language <name>", "the language that a level of Linguistics brings") },
  attack: {
    range: worded("--range <band>", "close (the default), effective, long or extreme"),
    modifier,
    fast,
    still: switched("--still", "the target of a shot is still, and in the open"),
    surprise: switched("--surprise", "a strike from behind"),
    block: switched("--block", "the target of a strike tries to block"),
  },
  hurt: {
    shock: parsed("--shock <n>", "points of Shock", wholeNumber(0, 1000)),
    stun: parsed("--stun <n>", "points of Stun", wholeNumber(0, 1000)),
  },
  forecast: { range: worded("--range <band>", "as for attack, or melee (default: close)"), fastCombat: fast },
} satisfies GameFlags;
