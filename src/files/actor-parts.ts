interface Bar {
  readonly value: number;
  readonly max: number;
}

/** What a game gives an actor besides its printed sheet. */
export interface ActorParts {
  readonly health: Bar;
  readonly power: Bar;
  /** How to read the rolls and the two bars. */
  readonly key: string;
  readonly rolls: readonly { readonly label: string; readonly formula: string }[];
  readonly items: readonly {
    readonly name: string;
    readonly text: string;
    readonly count: number;
    readonly kg: number;
  }[];
}
