import { RotateCcw, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { isRecord, isSame, patched, valueAt } from "../../rules/data.ts";
import { figureText } from "../../rules/figures.ts";
import { type Guide, labelOf, reworded } from "../../rules/guide.ts";
import { builtInUnder, type Overlay, overlayBetween, withHouseRules } from "../../rules/house-rules.ts";
import { type Catalogue, matchName, nameKey } from "../../rules/names.ts";
import type { Pack } from "../../rules/pack.ts";
import { type Path, type Problem, unreadable } from "../../rules/problem.ts";
import { Button, Dialog, Select, TextField } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { FigureField } from "./figure-field.tsx";
import { Preview, useChecked } from "./preview.tsx";
import { blank, isCatalogue, shapeAt } from "./shape.ts";

/** A figure, an entry or a whole rule to change; or with `adding`, the list to add to. */
export interface Change {
  readonly path: Path;
  readonly label: string;
  readonly adding?: boolean;
}

export function overlayFor(pack: Pack, path: Path, value: unknown): Overlay {
  return overlayBetween(pack, patched(pack, [{ path, value }]));
}

/** A problem begins with its key, as a file has it. The form knows that figure by its label. */
function inFormWords(problem: Problem, guide: Guide): Problem {
  const { path, message } = problem;
  const key = path.findLast((step) => typeof step === "string");
  if (key === undefined || !message.startsWith(`${key} `)) return problem;
  const label = labelOf(guide, String(path[0]), key);
  const isBlank = /is missing\.$|needs at least 1\.$/.test(message);
  return { ...problem, message: isBlank ? `Fill in ${label}.` : label + message.slice(key.length) };
}

export function ChangeDialog({ change, onClose }: { change: Change; onClose(): void }): VNode {
  const { game, view } = useTable();
  const { pack } = view;
  const { adding, label } = change;
  const rule = String(change.path[0]);
  const guide = useMemo(() => game.guide(pack), [pack]);
  const shape = shapeAt(game, adding ? [...change.path, ""] : change.path);
  const [name, setName] = useState("");
  const [value, setValue] = useState(() => (adding ? blank(shape) : valueAt(pack, change.path)));
  const [model, setModel] = useState<string>();
  const [isRemoving, setRemoving] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const [hasTried, setTried] = useState(false);

  const list = adding ? valueAt(pack, change.path) : undefined;
  const entries: Catalogue = Object.fromEntries(
    Object.entries(isRecord(list) ? list : {}).map(([key, entry]) => [key, isRecord(entry) ? entry : {}]),
  );
  const path = adding ? [...change.path, name.trim()] : change.path;
  const wanted = isRemoving ? undefined : adding && isRecord(value) ? { ...value, origin: "house" } : value;
  const changes = overlayFor(pack, path, wanted);
  const checked = useChecked(() => {
    const taken = adding ? matchName(name, entries) : undefined;
    if (taken !== undefined) return unreadable("name-taken", `These rules have ${taken} already. Choose another name.`);
    if (adding && (nameKey(name) === "" || name.trim() in {})) return unreadable("no-name", "Give it a name.");
    if (!isRemoving && value === undefined) return unreadable("bad-value", "Give a value.");
    const laid = withHouseRules(game, pack, changes);
    return laid.ok ? laid : { ...laid, problems: laid.problems.map((problem) => inFormWords(problem, guide)) };
  }, [name, value, isRemoving]);
  const isChanged = adding || !isSame(wanted, valueAt(pack, path));
  const builtIn = valueAt(builtInUnder(game, pack), path);
  const isEntry = !adding && path.length > 1 && isCatalogue(shapeAt(game, path.slice(0, -1)));

  async function apply(event?: Event): Promise<void> {
    event?.preventDefault();
    setTried(true);
    if (!form.current?.reportValidity() || !checked.ok || !isChanged) return;
    const sent = await send({ type: "change-rules", changes }, { toast: true });
    if (sent.ok) onClose();
  }
  function copy(from: string): void {
    setModel(from);
    setValue(patched(entries[from], [{ path: ["aliases"] }, { path: ["title"] }]));
  }

  const footer = (
    <div class="stack tight rule-verdict">
      {(checked.ok ? isChanged : hasTried || !adding) && <Preview of={checked} quiet={adding} />}
      <Button wide variant="primary" disabled={!isChanged} onClick={apply}>
        {adding ? "Add it to the rules" : isRemoving ? "Remove it from the rules" : "Make it a house rule"}
      </Button>
    </div>
  );
  const isGroup = shape.type === "object" || shape.type === "array";
  const hasFigures = Object.keys(shape.properties ?? {}).some((key) => key !== "origin" && key !== "aliases");
  return (
    <Dialog
      title={label}
      eyebrow={reworded(guide, String(valueAt(pack, [rule, "title"])))}
      footer={footer}
      onClose={onClose}
    >
      <form class="stack" ref={form} onSubmit={apply}>
        {adding && (
          <div class={hasFigures ? "pair" : undefined}>
            <TextField label="Name" autofocus value={name} onInput={setName} />
            {hasFigures && (
              <Select
                label="Start from"
                value={model}
                options={Object.keys(entries).map((key) => ({
                  value: key,
                  label: String(valueAt(entries, [key, "title"]) ?? key),
                }))}
                onChange={copy}
              />
            )}
          </div>
        )}
        {!isRemoving && (
          <FigureField
            key={model}
            {...{ guide, rule, shape, value, label }}
            name={String(change.path.findLast((step) => typeof step === "string"))}
            hideLabel
            autofocus={!isGroup}
            onChange={setValue}
          />
        )}
        {/* The button in view is in the footer, and a form of several fields needs its own for Enter to work. */}
        <input type="submit" hidden />
      </form>
      {!adding && !isGroup && builtIn !== undefined && (
        <Button variant="quiet" icon={RotateCcw} disabled={isSame(builtIn, value)} onClick={() => setValue(builtIn)}>
          Built in: {figureText(builtIn, rule, guide).slice(0, 40)}
        </Button>
      )}
      {isEntry && (
        <Button variant="quiet" icon={Trash2} pressed={isRemoving} onClick={() => setRemoving(!isRemoving)}>
          Remove {label}
        </Button>
      )}
    </Dialog>
  );
}
