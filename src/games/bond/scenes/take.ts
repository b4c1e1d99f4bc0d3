import { type Id, nameOf } from "../../../rules/character.ts";
import { type Context, type Event, type Outcome, played, setting } from "../../../rules/command.ts";
import { difference, patched } from "../../../rules/data.ts";
import { entryOf } from "../../../rules/names.ts";
import { type Failure, ok, type Result } from "../../../rules/problem.ts";
import { defined } from "../../../rules/reading.ts";
import { totalOf } from "../../../rules/throws.ts";
import { addedWound, shiftedWound } from "../combat/wounds.ts";
import { fameForKill } from "../fame.ts";
import { earnedBy, type Moved, spendPoints, withHeroPoints, withSurvivalPoints } from "../hero-points.ts";
import type { BondKit, BondSetpiece } from "../kit.ts";
import { type Agent, apply, type BondEvent } from "../play.ts";
import { type Quality, WOUNDS, type Wound } from "../terms.ts";
import { type Amendments, markOf } from "./amendments.ts";
import type { BondCampaign, Person } from "./cast.ts";
import type { Judge } from "./judge.ts";
import type { RollReport, SceneReport, WoundReport } from "./report.ts";

interface Manner {
  readonly aimedAt?: Person;
  /** Its chance rests on a figure that players may not know, so they see the dice and not the odds. */
  readonly veiled?: boolean;
  /** Players see nothing of it. It takes the points `pledged`, and earns one only if it is `revealed`. */
  readonly secret?: { readonly pledged?: number; readonly revealed?: boolean };
}

interface Telling {
  readonly text: string;
  /** What the game master reads in its place. */
  readonly secret?: string;
  /** Players do not know that it happened. */
  readonly unseen?: boolean;
  readonly quiet?: boolean;
  readonly revealable?: boolean;
}

/** One action of a scene as it is played out: its rolls, the points spent on them, and all that it changes. */
export class Take {
  /** As the action has left it so far. */
  campaign: BondCampaign;
  /** The latest roll, before any points or overrule. */
  onTheDice: Quality = "failure";
  face = 0;
  readonly #events: Event<BondKit>[] = [];
  readonly #rolls: RollReport[] = [];
  readonly #shown: RollReport[] = [];
  readonly #wounds: WoundReport[] = [];
  #fault: Failure | undefined;

  constructor(
    readonly context: Context<BondKit>,
    private readonly amendments: Amendments = {},
  ) {
    this.campaign = context.campaign;
  }

  /** Someone as they are now. */
  now(person: Person): Person {
    return entryOf(this.campaign.characters, person.id) ?? person;
  }

  play(person: Person, events: readonly BondEvent[]): void {
    if (events.length === 0) return;
    const value = events.reduce(apply, this.now(person).play);
    this.campaign = patched(this.campaign, [{ path: ["characters", person.id, "play"], value }]);
    this.#events.push(...played(person.id, events));
  }

  set(path: readonly string[], value: unknown): void {
    this.campaign = patched(this.campaign, [{ path, value }]);
    this.#events.push(...setting([{ path, value }]));
  }

  introduce(agent: Agent): Person {
    const person = { id: `${this.context.id.slice(0, 70)}-${this.#events.length + 1}`, ...agent };
    this.set(["characters", person.id], person);
    return person;
  }

  judge(person: Person, { aimedAt, veiled, secret }: Manner = {}): Judge {
    return (slot, task) => {
      const { pack } = this.campaign;
      const { dice } = this.context;
      const mark = markOf(person.id, slot);
      const { hero = {}, survival = {}, overrule = {} } = this.amendments;
      const label = `${nameOf(person)}: ${task.roll.label}`;
      const rolled = dice.ask({ ...task.roll, label, hidden: Boolean(person.choices.npc || secret) });
      this.onTheDice = rolled;
      this.face = totalOf(dice.thrown.at(-1));
      const points = secret ? (secret.pledged ?? 0) : (hero[mark] ?? 0);
      const raised = this.#spend(person, withHeroPoints(this.now(person), rolled, points, pack, Boolean(secret)));
      const best = raised?.quality ?? rolled;
      const villain = aimedAt?.choices.npc ? this.now(aimedAt) : undefined;
      const lowered = villain && this.#spend(villain, withSurvivalPoints(villain, best, survival[mark] ?? 0, pack));
      const quality = overrule[mark]?.quality ?? lowered?.quality ?? best;
      const earned = secret && !secret.revealed ? [] : earnedBy(person, task.name, rolled, pack);
      this.play(person, earned);

      const seen = { mark, character: person.id, label, quality, overruled: mark in overrule || undefined };
      const thrown = {
        roll: this.face,
        heroPoints: raised?.spent || undefined,
        survivalPoints: lowered?.spent || undefined,
        earned: earned.length > 0 || undefined,
        secret: secret && true,
      };
      const tops = task.roll.bands.map(({ upTo }) => upTo);
      const odds = { ease: task.ease?.value, successChance: task.successChance.value, tops };
      this.#rolls.push(defined({ ...seen, ...thrown, ...odds, aimedAt: villain?.id }));
      if (secret && !secret.revealed) return quality;
      this.#shown.push(defined(person.choices.npc ? seen : { ...seen, ...thrown, ...(!veiled && odds) }));
      return quality;
    };
  }

  /** Wounds someone, less any points that they spend, and gives the wound that they took. A kill brings Fame to the agent it was `by`. */
  wound(person: Person, dealt: Wound, by?: Person): Wound {
    const { pack } = this.campaign;
    const mark = markOf(person.id, "wound");
    const points = Math.min(this.amendments.hero?.[mark] ?? 0, WOUNDS.indexOf(dealt));
    const spent = spendPoints(this.now(person), points, pack);
    if (spent.ok) this.play(person, spent.value);
    else this.#fault ??= spent;
    const wound = shiftedWound(dealt, -points);
    if (wound === "none") return wound;
    const before = this.now(person).play.wound;
    const after = addedWound(before, wound, pack);
    this.play(person, [{ type: "wound", wound: after }]);
    if (by && !by.choices.npc && person.choices.npc && after === "killed" && before !== "killed") {
      this.play(by, [fameForKill(person.choices.role, `Killed ${nameOf(person)}`, pack)]);
    }
    this.#wounds.push({ mark, character: person.id, name: nameOf(person), wound });
    return wound;
  }

  /** Stores the scene as it now stands, and says what happened. */
  close(scene: BondSetpiece, { text, secret, unseen, quiet, revealable }: Telling): Result<Outcome<BondKit>> {
    if (this.#fault) return this.#fault;
    const before = entryOf(this.context.campaign.setpieces, scene.id);
    const events = [...this.#events, ...setting(difference(before, scene, ["setpieces", scene.id]))];
    const isParty = ({ character }: { character: Id }): boolean => !this.campaign.characters[character]?.choices.npc;
    const report = (rolls: RollReport[], wounds: WoundReport[]): SceneReport | undefined =>
      rolls.length + wounds.length > 0 ? { kind: "scene", rolls, wounds } : undefined;
    const whole = report(this.#rolls, this.#wounds);
    return ok(
      defined({
        text: text + this.#rulings(this.#shown),
        report: report(this.#shown, this.#wounds.filter(isParty)),
        secret: defined({
          text: (secret ?? text) + this.#rulings(this.#rolls),
          report: whole && defined({ ...whole, revealable }),
        }),
        audience: unseen ? [] : ("table" as const),
        about: [`setpieces/${scene.id}` as const],
        events,
        quiet,
      }),
    );
  }

  #rulings(rolls: readonly RollReport[]): string {
    const rulings = rolls.flatMap(({ mark }) => this.amendments.overrule?.[mark] ?? []);
    return rulings.map(({ reason }) => ` (Overruled by the GM${reason && `: ${reason}`})`).join("");
  }

  #spend(person: Person, moved: Result<Moved>): Moved | undefined {
    if (moved.ok) this.play(person, moved.value.events);
    else this.#fault ??= moved;
    return moved.ok ? moved.value : undefined;
  }
}
