import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/campaign/limits.ts";
import { doors } from "../../src/client/doors.ts";
import { codeOf, sure } from "../results.ts";
import { serve, until } from "./serve.ts";
import { tableAt } from "./table.ts";

test("one tab renames an agent while another changes her concept, and both changes stay", async () => {
  const { host } = await serve();
  const { campaign, character } = sure(await host.create({ game: "bond", finish: true }));
  const [first, second] = [sure(await host.connect(campaign)), sure(await host.connect(campaign))];
  await Promise.all([
    first.send({ type: "edit", character, edits: [{ path: ["name"], value: "Źrebię 虎" }] }),
    second.send({ type: "edit", character, edits: [{ path: ["concept"], value: "Safecracker" }] }),
  ]);
  for (const tab of [first, second]) {
    await until(tab, ({ view }) => {
      const { name, concept } = view.characters[character].choices;
      return name === "Źrebię 虎" && concept === "Safecracker";
    });
  }
  expect(first.table.view).toEqual(second.table.view);
});

test("a killed server comes back with the same link and all that it acknowledged", async () => {
  const before = await serve();
  const { campaign, character } = sure(await before.host.create({ game: "2300ad", finish: true }));
  const tab = sure(await before.host.connect(campaign));
  sure(await tab.send({ type: "edit", character, edits: [{ path: ["name"], value: "Ilse" }] }));
  await before.stop("SIGKILL");
  await until(tab, ({ status }) => status === "offline");
  const sent = tab.send({ type: "edit", character, edits: [{ path: ["concept"], value: "Pilot" }] });
  expect(tab.table.pending).toHaveLength(1);

  const after = await serve({ data: before.data, port: before.port });
  expect(after.link).toBe(before.link);
  sure(await sent);
  expect(tab.table).toMatchObject({ status: "live", pending: [] });
  expect(sure(await after.host.shelf())[0].characters).toMatchObject([{ name: "Ilse", concept: "Pilot", legal: true }]);
});

test("a backup restores on another server, and holds no key", async () => {
  const [home, away] = await Promise.all([serve(), serve()]);
  const campaign = sure(await home.host.found({ game: "bond", rules: "classified", name: "Nightfall" }));
  const gm = sure(await home.host.connect(campaign));
  sure(await gm.send({ type: "create", finish: true }));
  sure(await gm.send({ type: "seat", name: "Ann" }));
  const { keys, invitation } = sure(await doors(home.access, campaign, { type: "invitation", open: true }));
  const file = sure(await home.host.backup(campaign));
  for (const key of [home.access.key, invitation, ...Object.values(keys)]) {
    expect(await file.text()).not.toContain(key.split(".").at(-1));
  }
  expect(sure(await home.host.shelf())[0].backedUpAt).toBeGreaterThan(0);

  const restored = sure(await away.host.connect(sure(await away.host.restore(file))));
  expect(restored.table.view).toEqual(gm.table.view);
  expect(restored.table.log).toEqual(gm.table.log);
  expect(codeOf(await away.host.restore(new Blob(["name: Ilse"])))).toBe("not-a-backup");
});

test("the keys are private on disk, and Ctrl+C ends the server cleanly", async () => {
  const server = await serve();
  const { campaign } = sure(await server.host.create({ game: "bond", finish: false }));
  sure(await server.host.connect(campaign));
  for (const file of ["owner.key", "setpiece.db", "setpiece.db-wal"]) {
    expect(statSync(join(server.data, file)).mode & 0o077).toBe(0);
  }
  expect(server.link).toContain(`#key=${readFileSync(join(server.data, "owner.key"), "utf8").trim()}`);
  await server.stop("SIGINT");
  expect(server.process.exitCode).toBe(0);
});

test("a busy port gives way to a free one", async () => {
  const first = await serve();
  const second = await serve({ port: first.port });
  expect(second.port).not.toBe(first.port);
  expect(sure(await second.host.shelf())).toEqual([]);
});

test("more commands than a second allows, made while the server is down, all act, in order", async () => {
  const server = await serve();
  const { gm } = await tableAt(server);
  await server.stop();
  await until(gm, ({ status }) => status === "offline");
  const rename = (step) =>
    gm.send({ type: "edit", character: "a", edits: [{ path: ["name"], value: `Take ${step}` }] });
  const replies = Array.from({ length: LIMITS.commandsPerSecond + 15 }, (_, step) => rename(step));
  await serve({ data: server.data, port: server.port });
  await until(gm, ({ status }) => status === "live");
  (await Promise.all([...replies, rename("last")])).forEach(sure);
  expect(gm.table.view.characters.a.choices.name).toBe("Take last");
});
