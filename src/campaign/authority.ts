import type { Random } from "../dice/random.ts";
import { type Campaign, GM, type Seat, type Settings } from "../rules/campaign.ts";
import type { Dossier, Id } from "../rules/character.ts";
import { findCharacter, setting } from "../rules/command.ts";
import { difference, type Patch } from "../rules/data.ts";
import type { Game } from "../rules/game.ts";
import { entryOf } from "../rules/names.ts";
import type { Pack } from "../rules/pack.ts";
import { type Failure, ok, type Result, refuse, unreadable } from "../rules/problem.ts";
import type { Action, Envelope } from "./action.ts";
import { amend } from "./amend.ts";
import { emptyCampaign } from "./apply.ts";
import { type Decision, decide } from "./decide.ts";
import { dossierOf } from "./dossier.ts";
import { type Entry, entryFor, type Readers, readersOf } from "./entry.ts";
import { reveal } from "./reveal.ts";
import { type Damaged, readSnapshot, type Snapshot, storedThings } from "./snapshot.ts";
import { type History, type HistoryQuery, historyIn, type Store } from "./store.ts";
import { areSound } from "./thing-schemas.ts";
import { thingIn } from "./things.ts";
import { redo, undo } from "./undo.ts";
import { viewFor } from "./view.ts";

/** What an authority needs from the world. */
export interface World {
  readonly store: Store;
  readonly random: Random;
  now(): number;
}

/** What a seat is told after a commit: changes to its view, and the entries for its log. */
export interface Update {
  readonly patches: readonly Patch[];
  readonly entries: readonly Entry[];
}

interface Waiting {
  readonly seat: Seat;
  readonly envelope: Envelope;
  resolve(reply: Result<Entry | undefined>): void;
  reject(error: unknown): void;
}

const REVISIONS = { undo, redo, amend, reveal };

export function noSuchCampaign(): Failure {
  return unreadable("no-campaign", "There is no such campaign here.");
}

/** Decides for one campaign, a command at a time, and tells nobody of an action until it is stored. */
export class Authority {
  readonly game: Game;
  readonly damaged: readonly Damaged[];
  readonly history: History;
  #campaign: Campaign;
  readonly #queue: Waiting[] = [];
  #isWorking = false;
  readonly #followers = new Set<{ seat: Seat; view: Campaign; tell(update: Update): void }>();

  private constructor(
    readonly id: Id,
    private readonly world: World,
    { game, campaign, damaged }: Snapshot,
  ) {
    this.game = game;
    this.damaged = damaged;
    this.history = historyIn(world.store, id);
    this.#campaign = campaign;
  }

  static async open(id: Id, world: World): Promise<Result<Authority>> {
    const things = await world.store.things(id);
    const snapshot = things.length > 0 ? await readSnapshot(things) : noSuchCampaign();
    return snapshot.ok ? ok(new Authority(id, world, snapshot.value)) : snapshot;
  }

  static async found(id: Id, world: World, game: Game, settings: Settings, pack: Pack): Promise<Authority> {
    const campaign = emptyCampaign(settings, pack);
    const about = ["settings", "pack"] as const;
    const events = setting(about.map((key) => ({ path: [key], value: campaign[key] })));
    const text = `Began ${settings.name}`;
    const action: Action = {
      id,
      at: world.now(),
      by: GM,
      type: "found",
      text,
      about,
      audience: [],
      events,
      quiet: true,
    };
    await world.store.commit(id, [action], storedThings(campaign, about));
    return new Authority(id, world, { game, campaign, damaged: [] });
  }

  /** As stored: nothing that is still on its way to disk. */
  get campaign(): Campaign {
    return this.#campaign;
  }

  /** Gives the action's entry once it is stored, or nothing if it is hidden from the seat that sent it. */
  send(seat: Seat, envelope: Envelope): Promise<Result<Entry | undefined>> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ seat, envelope, resolve, reject });
      if (!this.#isWorking) void this.#work();
    });
  }

  /** Gives the seat's view now, and tells it of every later change that it may see. */
  follow(seat: Seat, tell: (update: Update) => void): { view: Campaign; stop(): void } {
    const follower = { seat, view: viewFor(this.game, this.#campaign, seat), tell };
    this.#followers.add(follower);
    return { view: follower.view, stop: () => void this.#followers.delete(follower) };
  }

  /** The latest entries that the seat may read, oldest first. */
  async log(seat: Seat, { limit, ...query }: HistoryQuery): Promise<Entry[]> {
    const entries: Entry[] = [];
    for await (const action of this.history.backwards(query)) {
      const entry = entryFor(action, seat);
      if (!entry || entry.quiet || (query.about && !entry.about.includes(query.about))) continue;
      if (entries.push(entry) >= limit) break;
    }
    return entries.reverse();
  }

  /** A character that the seat can see, with its history. */
  async dossier(seat: Seat, id: Id): Promise<Result<Dossier>> {
    const character = findCharacter(viewFor(this.game, this.#campaign, seat), id);
    return character.ok ? ok(await dossierOf(character.value, this.history, seat)) : character;
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#queue.length > 0) {
      // Undo and its kin read the stored history, so each opens a group and never follows within one.
      const end = this.#queue.findIndex(({ envelope }, place) => place > 0 && envelope.command.type in REVISIONS);
      const group = this.#queue.splice(0, end < 0 ? this.#queue.length : end);
      await this.#settle(group).catch((error) => {
        for (const { reject } of group) reject(error);
      });
    }
    this.#isWorking = false;
  }

  /** Decides a group of commands and stores them in one commit. */
  async #settle(group: readonly Waiting[]): Promise<void> {
    const before = this.#campaign;
    let campaign = before;
    const actions = new Map<Id, Action>();
    const done: [Waiting, Action][] = [];
    const stored = await Promise.all(group.map(({ envelope }) => this.history.action(envelope.id)));
    for (const [place, waiting] of group.entries()) {
      try {
        const { id } = waiting.envelope;
        const earlier = actions.get(id) ?? stored[place];
        const decision = earlier ? ok({ action: earlier, campaign }) : await this.#decide(campaign, waiting);
        if (!decision.ok) {
          waiting.resolve(decision);
          continue;
        }
        campaign = decision.value.campaign;
        if (!earlier) actions.set(id, decision.value.action);
        done.push([waiting, decision.value.action]);
      } catch (error) {
        waiting.reject(error);
      }
    }
    try {
      if (actions.size > 0) await this.#commit(campaign, [...actions.values()]);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      for (const [{ resolve }] of done)
        resolve(refuse("not-saved", `That was not saved, so it did not happen. ${cause}`));
      return;
    }
    const logged: Readers[] = [];
    for (const [{ seat, resolve }, action] of done) {
      const readBy = readersOf(action);
      // A command that came twice is logged once.
      if (actions.delete(action.id) && !action.quiet) logged.push(readBy);
      // Promises settle only after this turn, so every follower still hears first.
      resolve(ok(readBy(seat)));
    }
    this.#publish(logged, campaign !== before);
  }

  async #decide(campaign: Campaign, { seat, envelope }: Waiting): Promise<Result<Decision>> {
    const moment = { game: this.game, campaign, seat, random: this.world.random, now: this.world.now() };
    const revise = entryOf(REVISIONS, envelope.command.type);
    const decision = revise ? await revise(moment, envelope, this.history) : decide(moment, envelope);
    if (!decision.ok) return decision;
    const { action, campaign: after } = decision.value;
    if (this.damaged.some(({ key }) => action.about.includes(key))) {
      return refuse("damaged", "That would write over something damaged, which is kept as it is.");
    }
    const changed = revise ? action.about.filter((key) => thingIn(after, key) !== thingIn(campaign, key)) : [];
    return areSound(this.game, after, changed) ? decision : refuse("damaged", "That part of the history is damaged.");
  }

  async #commit(campaign: Campaign, actions: readonly Action[]): Promise<void> {
    const changing = actions.filter(({ events, rewind }) => events.length > 0 || rewind);
    const keys = new Set(changing.flatMap(({ about }) => about));
    await this.world.store.commit(this.id, actions, storedThings(campaign, keys));
    this.#campaign = campaign;
  }

  #publish(logged: readonly Readers[], hasChanged: boolean): void {
    for (const follower of this.#followers) {
      const view = hasChanged ? viewFor(this.game, this.#campaign, follower.seat) : follower.view;
      const patches = difference(follower.view, view);
      const entries = logged.map((readBy) => readBy(follower.seat)).filter((entry) => entry !== undefined);
      follower.view = view;
      if (patches.length > 0 || entries.length > 0) follower.tell({ patches, entries });
    }
  }
}
