import { entryOf, findName, type Names } from "../../../rules/names.ts";
import { ok, type Path, type Result, refuse } from "../../../rules/problem.ts";

/** Things that bear on a roll. Those of one `group`, such as two kinds of weather, rule each other out. */
export type Circumstances = Readonly<Record<string, { readonly ease: number; readonly group?: string }>>;

export function areRivals(one: string, other: string, offered: Circumstances): boolean {
  const group = entryOf(offered, one)?.group;
  return one !== other && group !== undefined && group === entryOf(offered, other)?.group;
}

/** Proper spellings, each once. */
export function findNames(typed: readonly string[], names: Names, what: string, path: Path): Result<string[]> {
  const found = new Set<string>();
  for (const name of typed) {
    const proper = findName(name, names, what, path);
    if (!proper.ok) return proper;
    found.add(proper.value);
  }
  return ok([...found]);
}

export function findConditions(typed: readonly string[], offered: Circumstances, path: Path): Result<string[]> {
  const found = findNames(typed, offered, "condition", path);
  const names = found.ok ? found.value : [];
  for (const one of names) {
    const other = names.find((name) => areRivals(one, name, offered));
    if (other) return refuse("rival-conditions", `${one} and ${other} cannot both hold. Choose one.`, path);
  }
  return found;
}
