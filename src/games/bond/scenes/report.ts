import type { Id } from "../../../rules/character.ts";
import type { Quality, Wound } from "../terms.ts";

/** One roll of a scene. Players get only those of its keys that they may know. */
export interface RollReport {
  /** Its key in `hero`, `survival` and `overrule`. */
  readonly mark: string;
  readonly character: Id;
  readonly label: string;
  readonly quality: Quality;
  readonly roll?: number;
  readonly ease?: number;
  readonly successChance?: number;
  /** The last roll of Quality 1, 2, 3, 4 and Failure. */
  readonly tops?: readonly number[];
  readonly heroPoints?: number;
  readonly survivalPoints?: number;
  readonly earned?: boolean;
  readonly overruled?: boolean;
  /** Points for it had to be pledged beforehand. */
  readonly secret?: boolean;
  /** The non-player character who may spend Survival Points against it. */
  readonly aimedAt?: Id;
}

/** A wound that points can still cut. */
export interface WoundReport {
  readonly mark: string;
  readonly character: Id;
  readonly name: string;
  readonly wound: Wound;
}

export interface SceneReport {
  readonly kind: "scene";
  readonly rolls: readonly RollReport[];
  readonly wounds: readonly WoundReport[];
  /** The game master can still tell the table its secret result. */
  readonly revealable?: boolean;
}
