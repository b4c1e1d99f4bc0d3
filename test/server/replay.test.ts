import { expect, test } from "vitest";
import { applyAction, emptyCampaign } from "../../src/campaign/apply.ts";
import { readSnapshot } from "../../src/campaign/snapshot.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { GM } from "../../src/rules/campaign.ts";
import { patched } from "../../src/rules/data.ts";
import { newCampaign } from "../campaign.ts";
import { sure } from "../results.ts";
import { improviser } from "./improvise.ts";

const GAMES = 4;
const STEPS = 250;

/** As it is stored and sent. */
const asJson = (data) => JSON.parse(JSON.stringify(data));

test.each(["bond", "2300ad"])(
  "after any commands of %s, replay, the store and a player's phone agree, and undoing everything gives the start",
  async (name) => {
    const random = seededRandom(1983);
    const author = await improviser(name, random);
    const types = author.types.filter((type) => !type.endsWith("-rules"));
    const played = new Set();
    for (let seed = 0; seed < GAMES; seed++) {
      const { authority, store, attempt, send, seat, view } = await newCampaign(name, { seed });
      const start = authority.campaign;
      const ann = await seat("Ann");
      let phone = authority.follow(ann, ({ patches }) => (phone = patched(phone, asJson(patches)))).view;
      for (const id of ["a", "b", "c"]) await send({ type: "create", finish: true }, { id });
      await send({ type: "award", character: "a", points: 5000 });
      const actions = [];
      for (let step = 0; step < STEPS; step++) {
        const type = author.pick(random(5) === 1 ? ["undo", "redo", "amend"] : types);
        const make = author.maker(type, { campaign: authority.campaign, actions });
        for (let left = type === "delete" ? 1 : 6; left > 0; left--) {
          const sent = await attempt(make());
          if (!sent.ok) continue;
          actions.push(sent.value);
          played.add(type);
          break;
        }
      }

      const end = asJson(authority.campaign);
      const history = asJson(await store.actions(authority.id, { limit: 1e6 })).reverse();
      const blank = emptyCampaign(start.settings, start.pack);
      expect(history.reduce((state, action) => applyAction(authority.game, state, action), blank)).toEqual(end);
      expect(sure(await readSnapshot(await store.things(authority.id)))).toMatchObject({ campaign: end, damaged: [] });
      expect(phone).toEqual(asJson(view(ann)));
      while ((await attempt({ type: "undo" }, { seat: GM })).ok);
      expect(authority.campaign).toEqual(start);
    }
    expect(played.size).toBeGreaterThan(types.length / 2);
  },
);
