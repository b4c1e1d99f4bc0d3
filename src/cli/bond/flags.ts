import { type GameFlags, parsed, repeated, switched, worded } from "../flags.ts";
import { anyNumber, wholeNumber } from "../options.ts";

const modifier = parsed("--modifier <n>", "steps of Ease Factor", wholeNumber(-99, 99));

export const FLAGS = {
  new: { rank: worded("--rank <rank>", "rookie, agent or 00") },
  task: {
    modifier,
    ease: parsed("--ease <factor>", "the Ease Factor to start from", anyNumber),
    using: repeated("--using <item>", "a gadget or other aid"),
    heroPoints: parsed("--hero <n>", "spend up to this many Hero Points on the result", wholeNumber(0, 99), "spends"),
    chance: parsed("--chance <pc>", "with no file: the Primary Chance", wholeNumber(0, 1000), "bare"),
    successChance: parsed("--success-chance <sc>", "with no file: the Success Chance", wholeNumber(0, 10_000), "bare"),
  },
  spend: { modifications: repeated("--with <modification>", "fit this to the vehicle") },
  attack: {
    range: worded("--range <band>", "point-blank, close, normal (the default) or long"),
    modifier,
    burst: switched("--burst", "fire a burst"),
    silenced: switched("--silenced", "with a silencer"),
    through: worded("--through <material>", "wood, concrete or steel"),
    with: repeated(
      "--with <situation>",
      "surprise, aimed, firer-moved, target-moved, light-cover, heavy-cover, prone, dodging or called",
    ),
    move: worded("--move <name>", "hand to hand: strike, kick, aimed, pin, throw or knockout"),
  },
  hurt: {
    wound: worded("--wound <level>", "stun, light, medium, heavy, incapacitated or killed"),
    fall: parsed("--fall <feet>", "a fall from this height", wholeNumber(0, 1_000_000)),
    blast: parsed("--blast <feet>", "a blast at this distance", wholeNumber(0, 1_000_000)),
    class: worded("--class <letter>", "the blast's Damage Class; a grenade's by default"),
  },
  forecast: { range: worded("--range <band>", "as for attack, or hand-to-hand (default: close)") },
} satisfies GameFlags;
