import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { nameKey } from "../../rules/names.ts";
import { TextField } from "./field.tsx";
import { Empty, Row, Rows } from "./section.tsx";

export interface Pickable {
  /** Its name, unless it has a `label`. */
  readonly key: string;
  readonly label?: string;
  readonly detail?: string;
  readonly aside?: ComponentChildren;
  readonly group?: string;
  readonly selected?: boolean;
  readonly disabled?: boolean;
}

interface PickerProps<T> {
  /** Of the search field: "Search gadgets". */
  readonly label: string;
  readonly items: readonly T[];
  readonly onPick: (item: T) => unknown;
}

/** A long list, searched by any words of a name, a description or a group. */
export function Picker<T extends Pickable>({ label, items, onPick }: PickerProps<T>): VNode {
  const [search, setSearch] = useState("");
  const words = search.split(/\s+/).map(nameKey).filter(Boolean);
  const found = items.filter(({ key, label = key, detail = "", group = "" }) =>
    words.every((word) => nameKey(label + detail + group).includes(word)),
  );
  return (
    <div class="stack tight">
      <div class="picker-search">
        <TextField label={label} hideLabel placeholder={label} inputMode="search" value={search} onInput={setSearch} />
      </div>
      {found.length === 0 && <Empty text={search ? `Nothing matches "${search}".` : "There is nothing to choose."} />}
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <div key={group} class="picker-group">
          {group && <h3 class="eyebrow">{group}</h3>}
          <Rows>
            {found
              .filter((item) => item.group === group)
              .map((item) => (
                <Row
                  key={item.key}
                  title={item.label ?? item.key}
                  detail={item.detail}
                  aside={item.aside}
                  selected={item.selected}
                  disabled={item.disabled}
                  onClick={() => onPick(item)}
                />
              ))}
          </Rows>
        </div>
      ))}
    </div>
  );
}
