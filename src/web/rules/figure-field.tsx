import type { VNode } from "preact";
import { isRecord, patched } from "../../rules/data.ts";
import { guided, labelOf } from "../../rules/guide.ts";
import { NumberField, Select, Switch, TextField } from "../parts/parts.ts";
import { GrowingField } from "./growing-field.tsx";
import { blank, type FieldProps, isCatalogue, settled, shapeWithin } from "./shape.ts";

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
      {!isFixed ? (
        <GrowingField {...props} Field={FigureField} />
      ) : (
        (value !== undefined || !optional) && <Fixed {...props} />
      )}
    </fieldset>
  );
}

/** A set of keys, or a list whose every place has a meaning. */
function Fixed({ guide, rule, name, shape, value, onChange }: FieldProps): VNode {
  const list = Array.isArray(value) ? value : [];
  const isOffered = (key: string): boolean =>
    key === "title" ? shape.required?.includes(key) === true : key !== "origin" && key !== "aliases";
  // A catalogue's entries are changed one at a time.
  const isSwitch = (key: string): number => Number(shapeWithin(shape, key).type === "boolean");
  const keys = Object.keys(shape.properties ?? {})
    .filter((key) => isOffered(key) && !isCatalogue(shapeWithin(shape, key)))
    .sort((first, second) => isSwitch(first) - isSwitch(second));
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
