import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isRecord, patched } from "../../rules/data.ts";
import { type Guide, guided, labelOf } from "../../rules/guide.ts";
import { matchName } from "../../rules/names.ts";
import { Button, IconButton, NumberField, Select, Switch, TextField } from "../parts/parts.ts";
import { asShape, blank, isCatalogue, type Shape, settled, shapeWithin } from "./shape.ts";

export interface FieldProps {
  readonly guide: Guide;
  readonly rule: string;
  /** The key that the guide knows this figure by. */
  readonly name: string;
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly autofocus?: boolean;
  readonly optional?: boolean;
  readonly shape: Shape;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const LONG_TEXT = 200;

/** The controls for a figure of any shape. */
export function FigureField(props: FieldProps): VNode {
  const { guide, rule, name, label, hideLabel, autofocus, optional, value, onChange } = props;
  const shape = settled(props.shape, value);
  const choices = shape.enum ?? (shape.type === "string" ? guided(guide.names, rule, name) : undefined);
  if (choices) {
    const known = value === undefined || choices.some((choice) => choice === value) ? choices : [value, ...choices];
    const options = known.map((choice) => ({ value: choice, label: String(choice) }));
    const none = optional ? [{ value: undefined, label: "None" }] : [];
    return <Select<unknown> {...{ label, hideLabel, value, onChange }} options={[...none, ...options]} />;
  }
  switch (shape.type) {
    case "boolean":
      return (
        <Switch
          label={label}
          checked={value === true}
          onChange={(on) => onChange(on || (optional ? undefined : false))}
        />
      );
    case "integer":
    case "number":
      return (
        <NumberField
          {...{ label, hideLabel, autofocus, onChange }}
          placeholder={optional ? "None" : undefined}
          min={shape.minimum}
          max={shape.maximum}
          step={shape.type === "number" ? "any" : 1}
          value={typeof value === "number" ? value : undefined}
        />
      );
    case "array":
    case "object":
      return <Group {...props} shape={shape} />;
    default:
      return (
        <div class={(shape.maxLength ?? 0) > LONG_TEXT ? "rule-whole" : undefined}>
          <TextField
            {...{ label, hideLabel, autofocus }}
            multiline={(shape.maxLength ?? 0) > LONG_TEXT}
            maxLength={shape.maxLength}
            value={typeof value === "string" ? value : ""}
            onInput={(text) => onChange(text || undefined)}
          />
        </div>
      );
  }
}

function Group(props: FieldProps): VNode {
  const { label, hideLabel, optional, shape, value, onChange } = props;
  const isFixed = shape.properties !== undefined || shape.prefixItems !== undefined;
  const isSwitched = optional && isFixed;
  return (
    <fieldset class={hideLabel ? "stack tight" : "stack tight rule-whole rule-group"}>
      <legend class={hideLabel || isSwitched ? "sr-only" : "eyebrow"}>{label}</legend>
      {isSwitched && (
        <Switch
          label={label}
          checked={value !== undefined}
          onChange={(on) => onChange(on ? blank(shape) : undefined)}
        />
      )}
      {!isFixed ? <Growing {...props} /> : (value !== undefined || !optional) && <Fixed {...props} />}
    </fieldset>
  );
}

/** A set of keys, or a list whose every place has a meaning. */
function Fixed({ guide, rule, name, shape, value, onChange }: FieldProps): VNode {
  const list = Array.isArray(value) ? value : [];
  const keys = Object.entries(shape.properties ?? {}).flatMap(([key, inner]) =>
    (["origin", "aliases", "title"].includes(key) && !(key === "title" && shape.required?.includes(key))) ||
    isCatalogue(asShape(inner))
      ? []
      : [key],
  );
  return (
    <div class="rule-fields">
      {keys.map((key) => (
        <FigureField
          key={key}
          {...{ guide, rule }}
          name={key}
          label={labelOf(guide, rule, key)}
          optional={!shape.required?.includes(key)}
          shape={shapeWithin(shape, key)}
          value={isRecord(value) ? value[key] : undefined}
          onChange={(inner) => onChange(patched(value, [{ path: [key], value: inner }]))}
        />
      ))}
      {shape.prefixItems?.map((_, at, all) => (
        <FigureField
          key={at}
          {...{ guide, rule, name }}
          label={guided(guide.headings, rule, name)?.[at] ?? `${labelOf(guide, rule, name)} ${at + 1}`}
          shape={shapeWithin(shape, at)}
          value={list[at]}
          onChange={(inner) => onChange(all.map((_, place) => (place === at ? inner : list[place])))}
        />
      ))}
    </div>
  );
}

/** A list, or a set of names, that can be added to. */
function Growing({ guide, rule, name, label, optional, shape, value, onChange }: FieldProps): VNode {
  const [typed, setTyped] = useState("");
  const isList = shape.type === "array";
  const inner = shapeWithin(shape, isList ? 0 : "");
  const entries = Object.entries(isRecord(value) || Array.isArray(value) ? value : {});
  const offered =
    (isList ? inner.enum : asShape(shape.propertyNames).enum)?.map(String) ?? guided(guide.names, rule, name);
  const isNamed = !isList || inner.type === "string";

  function set(next: readonly (readonly [string, unknown])[]): void {
    const whole = isList ? next.map(([, item]) => item) : Object.fromEntries(next);
    onChange(optional && next.length === 0 ? undefined : whole);
  }
  function add(text: string): void {
    const key = isList
      ? String(entries.length)
      : (matchName(
          text,
          entries.map(([known]) => known),
        ) ?? text);
    const item = isList && isNamed ? text : (blank(inner) ?? (inner.minimum === 0 ? 0 : undefined));
    if (isList || !entries.some(([known]) => known === key)) set([...entries, [key, item]]);
    setTyped("");
  }
  const without = (key: string): void => set(entries.filter(([other]) => other !== key));

  return (
    <>
      {entries.length > 0 && (
        <div
          class={
            isList && isNamed
              ? "cluster"
              : inner.type === "object" || inner.type === "array"
                ? "stack tight"
                : "rule-fields"
          }
        >
          {entries.map(([key, item]) => {
            const own = isList ? `${label} ${Number(key) + 1}` : labelOf(guide, rule, key);
            return isList && isNamed ? (
              <button key={key} type="button" class="chip" aria-label={`Remove ${item}`} onClick={() => without(key)}>
                {String(item)} <X size={14} />
              </button>
            ) : (
              <div key={key} class="rule-item">
                <FigureField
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
          })}
        </div>
      )}
      {!isNamed ? (
        <Button icon={Plus} onClick={() => add("")}>{`Add to ${label}`}</Button>
      ) : offered ? (
        // The key makes a fresh menu after each pick.
        <Select
          key={entries.length}
          label={`Add to ${label}`}
          hideLabel
          value={undefined}
          options={offered.map((value) => ({ value, label: value }))}
          onChange={add}
        />
      ) : (
        <div class="adder">
          <TextField label={`New in ${label}`} hideLabel placeholder="A name" value={typed} onInput={setTyped} />
          <Button icon={Plus} label={`Add to ${label}`} disabled={!typed.trim()} onClick={() => add(typed.trim())} />
        </div>
      )}
    </>
  );
}
