import { expect, test } from "vitest";
import { fightOf, SPY } from "../../test/fights.ts";

test("what befalls a villain after a fight has ended is not sent to the players who were in it", async () => {
  const { authority, send, view, player } = await fightOf("bond", { Ilse: SPY, Voss: { ...SPY, npc: true } });
  await send({ type: "fight-end", fight: "f" });
  const told = [];
  authority.follow(player, (update) => told.push(update));
  await send({ type: "hurt", target: "voss", wound: "killed" });
  expect(view().characters.voss.play.wound).toBe("killed");
  expect(told).toEqual([]);
});
