import { Plus, X } from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { useState } from "preact/hooks";
import { isRecord } from "../../rules/data.ts";
import { guided, labelOf } from "../../rules/guide.ts";
import { matchName } from "../../rules/names.ts";
import { Button, IconButton, Select, TextField } from "../parts/parts.ts";
import { asShape, blank, type FieldProps, shapeWithin } from "./shape.ts";

/** A list, or a set of names, that can be added to. `Field` draws each of its figures. */
export function GrowingField({ Field, ...props }: FieldProps & { Field: FunctionComponent<FieldProps> }): VNode {
  const { guide, rule, name, label, optional, shape, value, onChange } = props;
  const isList = shape.type === "array";
  const inner = shapeWithin(shape, isList ? 0 : "");
  const entries = Object.entries(isRecord(value) || Array.isArray(value) ? value : {});
  const keys = entries.map(([key]) => key);
  const allowed = isList ? inner.enum : asShape(shape.propertyNames).enum;
  const isWords = isList && inner.type === "string";
  const isNested = inner.type === "object" || inner.type === "array";
  const offered = allowed?.map(String) ?? guided(guide.names, rule, name);
  const held = isList ? entries.map(([, item]) => item) : keys;
  // Where each place has a meaning, such as the faces of a die, a name may fill several.
  const isRepeatable = guided(guide.headings, rule, name) !== undefined;

  function set(next: readonly (readonly [string, unknown])[]): void {
    const whole = isList ? next.map(([, item]) => item) : Object.fromEntries(next);
    onChange(optional && next.length === 0 ? undefined : whole);
  }
  function add(text: string): void {
    const item = isWords ? text : (blank(inner) ?? (inner.minimum === 0 ? 0 : undefined));
    if (isList || matchName(text, keys) === undefined) set([...entries, [text, item]]);
  }
  const without = (key: string): void => set(entries.filter(([other]) => other !== key));

  function drawEntry([key, item]: readonly [string, unknown]): VNode {
    const own = isList ? `${label} ${Number(key) + 1}` : labelOf(guide, rule, key);
    return isWords ? (
      <button key={key} type="button" class="chip" aria-label={`Remove ${item}`} onClick={() => without(key)}>
        {String(item)} <X size={14} />
      </button>
    ) : (
      <div key={key} class="rule-item">
        <Field
          {...{ guide, rule }}
          name={isList ? name : key}
          label={own}
          shape={inner}
          value={item}
          onChange={(next) => set(entries.map((entry) => (entry[0] === key ? [key, next] : entry)))}
        />
        <IconButton icon={X} label={`Remove ${own}`} onClick={() => without(key)} />
      </div>
    );
  }

  return (
    <>
      {entries.length > 0 && (
        <div class={isWords ? "cluster" : isNested ? "stack tight" : "rule-fields"}>{entries.map(drawEntry)}</div>
      )}
      {isList && !isWords ? (
        <Button icon={Plus} onClick={() => add("")}>{`Add to ${label}`}</Button>
      ) : (
        <Adder label={label} offered={offered?.filter((other) => isRepeatable || !held.includes(other))} onAdd={add} />
      )}
    </>
  );
}

function Adder({
  label,
  offered,
  onAdd,
}: {
  label: string;
  offered?: readonly string[];
  onAdd(name: string): void;
}): VNode {
  const [typed, setTyped] = useState("");
  if (offered) {
    const options = [{ value: "", label: "Add…" }, ...offered.map((value) => ({ value, label: value }))];
    return (
      <Select label={`Add to ${label}`} hideLabel value="" options={options} onChange={(name) => name && onAdd(name)} />
    );
  }
  function add(): void {
    onAdd(typed.trim());
    setTyped("");
  }
  return (
    <div class="adder">
      <TextField label={`New in ${label}`} hideLabel placeholder="A name" value={typed} onInput={setTyped} />
      <Button icon={Plus} label={`Add to ${label}`} disabled={!typed.trim()} onClick={add} />
    </div>
  );
}
