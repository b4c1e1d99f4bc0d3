/**
 * What a game says of its pack beyond the data, for the reference. The tables below are keyed by a figure's own key, or
 * by `rule.key` where that key means something else in another rule. Whatever is left out is worked out from the key.
 */
export interface Guide {
  /** Each runs from its rule, in the pack's order, up to the next chapter. */
  readonly chapters: readonly { readonly title: string; readonly from: string }[];
  /** The rules that an evening of play leans on, most used first. */
  readonly mostUsed: readonly string[];
  /** The lists that a group most often adds to: what one entry is called, and where its list is. */
  readonly additions: Readonly<Record<string, readonly [rule: string, list: string]>>;
  readonly labels: Readonly<Record<string, string>>;
  /** What each place in a list stands for. */
  readonly headings: Readonly<Record<string, readonly string[]>>;
  /** The names that a figure may hold. */
  readonly names: Readonly<Record<string, readonly string[]>>;
  /** Words of the usual pack that this one says differently. */
  readonly words: Readonly<Record<string, string>>;
}

/** What a table of the guide holds for one of a rule's figures. */
export function guided<T>(table: Readonly<Record<string, T>>, rule: string, key: string): T | undefined {
  const found = [`${rule}.${key}`, key].find((name) => Object.hasOwn(table, name));
  return found === undefined ? undefined : table[found];
}

/** "kgPerLevel" is "Kg per level", unless the guide has better. A name stays as it is. */
export function labelOf(guide: Guide, rule: string, key: string): string {
  const label = guided(guide.labels, rule, key);
  if (label !== undefined || !/^[a-z][a-zA-Z-]*$/.test(key)) return label ?? key;
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Some text in the pack's own vocabulary. */
export function reworded(guide: Guide, text: string): string {
  let said = text;
  for (const [usual, own] of Object.entries(guide.words)) said = said.replaceAll(usual, () => own);
  return said;
}
