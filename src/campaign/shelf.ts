import { loadGame } from "../games/games.ts";
import { GM, type Seat } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import { type Command, setting } from "../rules/command.ts";
import { difference, valueAt } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import { findName } from "../rules/names.ts";
import type { Pack } from "../rules/pack.ts";
import { ok, type Result, refuse, unreadable } from "../rules/problem.ts";
import { Authority, noSuchCampaign, type World } from "./authority.ts";
import { readBackup, writeBackup } from "./backup.ts";
import { enact } from "./decide.ts";
import { newId } from "./ids.ts";
import { coverOf, damagedCover, type Place, type Shelved } from "./shelved.ts";
import { storedThings } from "./snapshot.ts";
import { viewFor } from "./view.ts";

interface Rules {
  readonly game: string;
  readonly rules?: string;
}

/** Every campaign in one store, with one authority for each. */
export class Shelf {
  readonly #open = new Map<Id, Promise<Result<Authority>>>();

  constructor(private readonly world: World) {}

  open(id: Id): Promise<Result<Authority>> {
    return this.#open.get(id) ?? this.#opening(id, Authority.open(id, this.world));
  }

  /** Most recently played first. */
  async list(): Promise<Shelved[]> {
    const shelved: Shelved[] = [];
    for (const id of await this.world.store.campaigns()) shelved.push(await this.describe(id, GM));
    return shelved.sort((first, second) => second.playedAt - first.playedAt);
  }

  /** One campaign, as far as a seat can see it. */
  async describe(id: Id, seat: Seat): Promise<Shelved> {
    const { store } = this.world;
    const opened = await this.open(id);
    if (!opened.ok) return { id, playedAt: 0, ...damagedCover(await store.things(id), opened) };
    const { game, campaign, damaged } = opened.value;
    if (seat.role !== "gm") {
      // The time of a hidden action would tell of it.
      const [seen] = await opened.value.log(seat, { limit: 1 });
      return { id, playedAt: seen?.at ?? 0, ...coverOf(game, viewFor(game, campaign, seat), []) };
    }
    const [latest] = await store.actions(id, { limit: 1 });
    return {
      id,
      playedAt: latest?.at ?? 0,
      backedUpAt: await store.backedUpAt(id),
      ...coverOf(game, campaign, damaged),
    };
  }

  async found({ name, ...rules }: Rules & { readonly name: string }): Promise<Result<Id>> {
    const found = await builtIn(rules);
    if (!found.ok) return found;
    const { game, pack } = found.value;
    const id = this.#newId();
    const settings = { name: name.trim() || "New campaign", game: game.id, options: {} };
    await this.#opening(id, Authority.found(id, this.world, game, settings, pack).then(ok));
    return ok(id);
  }

  async create({ finish, ...rules }: Rules & { readonly finish: boolean }): Promise<Result<Place>> {
    const roster = await this.#roster(rules);
    return roster.ok ? this.#bring(roster.value, { type: "create", finish }) : roster;
  }

  /** The dossier is checked here, so it may come straight from outside. */
  async import({ choices, history }: { choices: object; history?: unknown }, campaign?: Id): Promise<Result<Place>> {
    const [game, rules] = [valueAt(choices, ["game"]), valueAt(choices, ["rules"])];
    const named = { game: typeof game === "string" ? game : "", rules: typeof rules === "string" ? rules : undefined };
    const target = await (campaign === undefined ? this.#roster(named) : this.open(campaign));
    return target.ok ? this.#bring(target.value, { type: "import", choices, history }) : target;
  }

  /** The character arrives before it leaves, so a crash between the two leaves it in both places and never in neither. */
  async move(from: Place, campaign: Id): Promise<Result<Place>> {
    if (from.campaign === campaign) return ok(from);
    const [source, target] = [await this.open(from.campaign), await this.open(campaign)];
    if (!source.ok) return source;
    if (!target.ok) return target;
    const before = source.value.campaign.characters[from.character];
    const dossier = await source.value.dossier(GM, from.character);
    const place = dossier.ok ? await this.import(dossier.value, campaign) : dossier;
    if (!place.ok) return place;
    const movedTo = target.value.campaign.settings.name;
    const left =
      source.value.campaign.characters[from.character] === before
        ? await this.#send(source.value, { type: "delete", character: from.character, movedTo })
        : refuse("in-use", "That character changed while it was being moved. Try again.");
    if (left.ok) return place;
    await this.#send(target.value, { type: "undo", action: place.value.character });
    return left;
  }

  async setDeleted(id: Id, deleted: boolean): Promise<Result<Id>> {
    const opened = await this.open(id);
    if (!opened.ok) return opened;
    const done = await this.#send(opened.value, { type: "delete-campaign", deleted });
    return done.ok ? ok(id) : done;
  }

  async backup(id: Id): Promise<Result<Blob>> {
    const { store, now } = this.world;
    if (!(await store.campaigns()).includes(id)) return noSuchCampaign();
    const at = now();
    const file = await writeBackup(store, id, at);
    // A backup matters most when the disk is too full to note it.
    if (file.ok) await store.noteBackup(id, at).catch(() => undefined);
    return file;
  }

  /** Always makes a new campaign, so that nothing is overwritten. */
  async restore(file: Blob): Promise<Result<Id>> {
    const backup = await readBackup(file);
    if (!backup.ok) return backup;
    const { game, campaign, things, actions, madeAt } = backup.value;
    const { store, random, now } = this.world;
    const others = await this.list();
    const roster = rosterId(game.id, campaign.pack.id);
    const { name, roster: wasRoster, deleted: _deleted, ...kept } = campaign.settings;
    const isRoster = wasRoster && !others.some(({ id }) => id === roster) && !this.#open.has(roster);
    const isTaken = others.some((other) => other.name === name);
    const settings = {
      ...kept,
      name: isTaken ? `${name.slice(0, 180)} (restored)` : name,
      ...(isRoster && { roster: true }),
    };
    const { action, campaign: after } = enact(
      { game, campaign, seat: GM, random, now: now() },
      this.#newId(),
      "restore",
      {
        text: `Restored from a backup of ${new Date(madeAt).toISOString().slice(0, 10)}`,
        events: setting(difference(campaign.settings, settings, ["settings"])),
        audience: [],
        quiet: true,
      },
    );
    const id = isRoster ? roster : this.#newId();
    const stored = [...things, ...storedThings(after, ["settings"])];
    const commit = store.commit(id, [...actions, { ...action, restore: undefined }], stored);
    const opened = await this.#opening(
      id,
      commit.then(() => Authority.open(id, this.world)),
    );
    await store.noteBackup(id, madeAt);
    return opened.ok ? ok(id) : opened;
  }

  /** The place for a pack's characters that have no campaign. It is made when it is first needed. */
  async #roster(rules: Rules): Promise<Result<Authority>> {
    const found = await builtIn(rules);
    if (!found.ok) return found;
    const { game, pack } = found.value;
    for (let nth = 1; ; nth++) {
      const id = rosterId(game.id, pack.id, nth);
      const opened = await this.open(id);
      // It has become a campaign.
      if (opened.ok && !opened.value.campaign.settings.roster) continue;
      if (opened.ok && opened.value.campaign.settings.deleted) await this.setDeleted(id, false);
      if (opened.ok || opened.problems[0]?.code !== "no-campaign") return opened;
      const settings = { name: pack.title, game: game.id, options: {}, roster: true };
      return this.#open.get(id) ?? this.#opening(id, Authority.found(id, this.world, game, settings, pack).then(ok));
    }
  }

  /** Remembers an authority from the moment that it starts to open, so that there is never a second. */
  #opening(id: Id, work: Promise<Result<Authority>>): Promise<Result<Authority>> {
    const forget = (): void => void this.#open.delete(id);
    this.#open.set(id, work);
    work.then((opened) => opened.ok || forget(), forget);
    return work;
  }

  async #bring(authority: Authority, command: Command): Promise<Result<Place>> {
    const sent = await this.#send(authority, command);
    return sent.ok ? ok({ campaign: authority.id, character: sent.value }) : sent;
  }

  async #send(authority: Authority, command: Command): Promise<Result<Id>> {
    const id = this.#newId();
    const sent = await authority.send(GM, { id, command });
    return sent.ok ? ok(id) : sent;
  }

  #newId(): Id {
    return newId(this.world.now());
  }
}

function rosterId(game: string, pack: string, nth = 1): Id {
  return `roster${nth > 1 ? nth : ""}-${game}-${pack.replace(/[^a-z0-9-]/gi, "-")}`.slice(0, 80);
}

/** Only a pack that ships with Setpiece: a host never opens a path that a file names. */
async function builtIn({ game: name, rules }: Rules): Promise<Result<{ game: Game; pack: Pack }>> {
  const game = await loadGame(name);
  if (!game.ok) return game;
  const { packNames } = game.value;
  const found = findName(rules ?? packNames[0], packNames, "built-in rules pack", ["rules"]);
  if (!found.ok) return found;
  const pack = game.value.pack(found.value);
  return pack ? ok({ game: game.value, pack }) : unreadable("unknown-name", `There is no pack "${found.value}".`);
}
