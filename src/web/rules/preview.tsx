import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { effectsOf, leavesAllWhole } from "../../campaign/rule-change.ts";
import { placesBetween } from "../../rules/house-rules.ts";
import type { Pack } from "../../rules/pack.ts";
import type { Result } from "../../rules/problem.ts";
import { describePlace } from "../../rules/rule-difference.ts";
import { count } from "../../rules/words.ts";
import { Problems, Row, Rows } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import "./change.css";

const MOST_SHOWN = 30;
const MOST_FAULTS = 4;

/** Other rules for this campaign, once they are known to be sound for it. */
export function useChecked(make: () => Result<Pack>, inputs: readonly unknown[]): Result<Pack> {
  const { game, view } = useTable();
  return useMemo(() => {
    const pack = make();
    return pack.ok ? leavesAllWhole(game, view, pack.value) : pack;
  }, [view, ...inputs]);
}

/** Each figure that other rules would change. */
export function Differences({ pack }: { pack: Pack }): VNode {
  const { game, view } = useTable();
  const places = placesBetween(view.pack, pack).filter((place) => place.at(-1) !== "origin");
  return (
    <Rows label="Changes">
      {places.slice(0, MOST_SHOWN).map((place) => {
        const { what, how } = describePlace(game, view.pack, pack, place);
        return <Row key={place.join()} title={what} detail={how} />;
      })}
      {places.length > MOST_SHOWN && <Row title={`And ${count(places.length - MOST_SHOWN, "more change")}`} />}
    </Rows>
  );
}

/** Who other rules would affect and how, or what is wrong with them. When `quiet`, affecting nobody goes unsaid. */
export function Preview({ of, quiet }: { of: Result<Pack>; quiet?: boolean }): VNode | null {
  const { game, view } = useTable();
  const effects = useMemo(() => (of.ok ? effectsOf(game, view, of.value) : []), [of, view]);
  if (!of.ok)
    return (
      <div role="alert">
        <Problems problems={of.problems.slice(0, MOST_FAULTS)} />
      </div>
    );
  if (quiet && effects.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="stack tight rule-preview" aria-label="Who it affects" tabIndex={0}>
      <h3 aria-live="polite">
        {effects.length === 0 ? "No character's sheet changes" : `This affects ${count(effects.length, "character")}`}
      </h3>
      {effects.slice(0, MOST_SHOWN).map(({ character, name, lines }) => (
        <div key={character}>
          <h4>{name}</h4>
          <ul class="small">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
      {effects.length > MOST_SHOWN && <p class="small">And {effects.length - MOST_SHOWN} more.</p>}
      <p class="small muted">Past rolls and prices stay as they were.</p>
    </section>
  );
}
