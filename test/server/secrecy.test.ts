import { describe, expect, test } from "vitest";
import { thingKeys } from "../../src/campaign/things.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { GM } from "../../src/rules/campaign.ts";
import { sure } from "../results.ts";
import { improviser, opponentsOf } from "./improvise.ts";
import { ANN, BO, twins } from "./twins.ts";

const GAMES = Number(process.env.SECRECY_GAMES ?? 8);
const STEPS = 120;
const TRIES = 12;

/** What these mean depends on all that the game master sees, so they are sent only until a fighter is hidden. */
const BY_PLACE = ["fight-back", "fight-move"];
/** These would end a game early, or are slow. They come last, but for `reveal`, which tells a figure on purpose. */
const LAST = ["delete", "unseat", "delete-campaign", "change-rules", "update-rules", "reveal"];

const OPENERS = { fight: "fight-start", chase: "chase-start", casino: "casino-open", encounter: "meet" };

const SEQUELS = { undo: "redo", attack: "reload" };

const fightsIn = ({ setpieces }) => Object.values(setpieces).filter(({ kind, over }) => kind === "fight" && !over);

/** Something that, by the docs, Ann and the television never learn of. */
function secretStep({ maker, pick, types }, { campaign }, plain) {
  const fight = pick(fightsIn(campaign));
  const fighter = fight && pick(Object.keys(fight.fighters).filter((id) => !plain.setpieces[fight.id].fighters[id]));
  const spies = Object.fromEntries(Object.entries(campaign.characters).filter(([id]) => id.startsWith("secret")));
  const plans = Object.fromEntries(Object.entries(campaign.missions).filter(([id]) => id.startsWith("secret")));
  const backstage = { campaign: { ...campaign, characters: spies, missions: plans, setpieces: {} }, actions: [] };
  const among = (...wanted) => maker(pick(wanted.filter((type) => types.includes(type))), backstage)();
  const [kind, strength] = Object.values(opponentsOf(campaign.pack)).map((list) => list.at(-1));
  return pick([
    [GM, { type: "create", choices: { npc: true }, finish: true }],
    [GM, among("edit", "begin", "award", "spend", "overrule", "fame", "gear", "money", "hurt", "heal", "delete")],
    [GM, { type: "task", character: pick(Object.keys(spies)) ?? "v", skill: "Strength" }],
    [GM, among("plan-mission", "edit-mission", "add-scene", "edit-scene", "delete-mission")],
    [GM, { type: "edit-scene", mission: "m", scene: "s", notes: `Trap ${pick([2, 3, 4])}` }],
    [GM, { type: "write-note", title: "The mole", text: "It is Bo" }],
    [GM, { type: "task", character: "a", skill: "Strength", secret: true }],
    [GM, { type: "recognise", character: "a", perception: 9 }],
    [GM, { type: "whisper", to: ["bo"], text: "You are the mole" }],
    [BO, { type: "whisper", text: "I know" }],
    [pick([GM, BO]), { type: "roll", notation: "d20", secret: true }],
    [GM, { type: "fight-join", fight: fight?.id, fighters: [{ kind, strength, hidden: true }] }],
    [GM, { type: "fight-join", fight: fight?.id, fighters: [{ kind, strength, hidden: true }] }],
    [GM, { type: pick(["aim", "declare", "reload", "fight-leave"]), fight: fight?.id, fighter }],
    [GM, { type: "fight-move", fight: fight?.id, fighter, by: pick([-2, -1, 1]) }],
  ]);
}

describe.each(["bond", "2300ad"])("%s", (name) => {
  test("two games that differ only in hidden things send a player the same bytes, whatever is played", async () => {
    const random = seededRandom(1983);
    const author = await improviser(name, random);
    const played = new Map(author.types.map((type) => [type, 0]));
    let secrets = 0;

    for (let round = 0; round < GAMES; round++) {
      const { plain, secretive, expectSameBytes } = await twins(name);
      const actions = [];
      const everyAction = [];
      let hasAmbush = false;

      async function hide(step) {
        const [seat, command] = secretStep(author, secretive.authority, plain.authority.campaign);
        if (!(await secretive.send(seat, command, `secret${step}`, random(99))).ok) return;
        secrets++;
        hasAmbush ||= command.type === "fight-join";
        everyAction.push({ id: `secret${step}` });
        if (random(4) === 1) await secretive.send(GM, { type: "undo", action: `secret${step}` }, `undone${step}`);
        expectSameBytes(command);
      }

      /** Ann names anything at all, as if she had guessed its id. */
      async function pry(step) {
        const command = author.maker(author.pick(author.types), {
          campaign: secretive.authority.campaign,
          actions: everyAction,
        })();
        if ((await plain.weigh(ANN, command, step)).ok) return;
        for (const game of [plain, secretive]) await game.send(ANN, command, `pry${step}`, step);
        expectSameBytes(command);
      }

      async function play(type, step) {
        if (BY_PLACE.includes(type) && hasAmbush) return false;
        const make = author.maker(type, { campaign: plain.authority.campaign, actions });
        for (let left = LAST.includes(type) ? 2 : TRIES; left > 0; left--) {
          const seed = random(1000);
          const seat = author.pick(
            author.rules[type]?.allows === undefined && type !== "amend" ? [GM, GM, GM, ANN] : [GM, ANN, ANN, BO],
          );
          const command = make();
          const weighed = await plain.weigh(seat, command, seed);
          if (!weighed.ok || isLeftToTheHidden(author.game, weighed.value.campaign)) continue;
          if (seat === GM && !(await secretive.weigh(seat, command, seed)).ok) continue;
          const id = `step${step}`;
          const [entry] = [await plain.send(seat, command, id, seed), await secretive.send(seat, command, id, seed)];
          expectSameBytes([seat.name, command]);
          for (const list of [actions, everyAction]) list.push({ id, command: entry.value?.command });
          played.set(type, played.get(type) + 1);
          return true;
        }
        return false;
      }

      const usual = author.types.filter((type) => !LAST.includes(type));
      const kinds = Object.keys(author.game.setpieces);
      let last = "";
      const theme = kinds[round % kinds.length];
      for (let step = 0; step < STEPS; step++) {
        for (const game of [plain, secretive]) await refreshOrder(game, step);
        if (random(2) === 1) await hide(step);
        await pry(step);
        for (const game of [plain, secretive]) await passHiddenTurns(game, step);
        expectSameBytes("the hidden fighters' turns");
        // The least played of a few, so that what needs a long run-up gets its turn.
        const isOn = Object.values(plain.authority.campaign.setpieces).some(
          ({ kind, over }) => kind === theme && !over,
        );
        const wanted = random(3) === 1 ? usual : isOn ? author.within(theme) : [OPENERS[theme]];
        const few = [1, 2, 3, 4].map(() => author.pick(wanted)).sort((a, b) => played.get(a) - played.get(b));
        const sequel = SEQUELS[last] ?? (random(3) === 1 && "amend");
        const unplayed = author.pick(usual.filter((type) => played.get(type) === 0));
        for (last of [sequel, unplayed, ...few].filter(Boolean)) if (await play(last, step)) break;
      }
      for (const [place, type] of LAST.slice(0, -1).entries()) await play(type, STEPS + place);
      for (const game of [plain, secretive]) await game.rejoin(thingKeys(secretive.authority.campaign));
      expectSameBytes("rejoining");
    }
    expect(secrets).toBeGreaterThan(GAMES * 20);
    // A few need a rare run-up. If this list grows, teach `wordsFor` the values that they take.
    const unplayed = author.types.filter((type) => played.get(type) === 0);
    expect(unplayed.length, unplayed.join(", ")).toBeLessThan(author.types.length / 8);
  });
});

/** With nobody else up, the rounds that pass can only be the hidden fighters', and the players see them pass. */
function isLeftToTheHidden(game, campaign) {
  const seen = fightsIn(campaign).map((fight) => game.setpieces.fight.view(fight, campaign, ANN));
  return seen.some(({ fighters }) => Object.values(fighters).filter(({ out }) => !out).length === 0);
}

/** A change of Speed moves a fighter at the fight's next command, which here is never a hidden one. */
async function refreshOrder({ authority, send }, step) {
  for (const { id, turns } of fightsIn(authority.campaign)) {
    await send(
      GM,
      { type: "fight-move", fight: id, fighter: turns[0]?.fighter, nth: turns[0]?.nth, by: 0 },
      `order${step}-${id}`,
    );
  }
}

/** The game master, who sees them, lets each hidden fighter's turn go by. */
async function passHiddenTurns({ authority, send }, step) {
  const { game } = authority;
  for (const { id } of fightsIn(authority.campaign)) {
    for (let turn = 0; turn < 50; turn++) {
      const { order, fighters } = game.setpieces.fight.view(authority.campaign.setpieces[id], authority.campaign, GM);
      if (!fighters[order.find(({ state }) => state === "acting")?.fighter]?.hidden) break;
      sure(await send(GM, { type: "fight-next", fight: id }, `pass${step}-${id}-${turn}`));
    }
  }
}
