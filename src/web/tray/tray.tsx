import { batch, computed, signal } from "@preact/signals";
import { Dices, EyeOff } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { parse } from "../../dice/parse.ts";
import { expressionOf } from "../../dice/reading.ts";
import { attempt, DiceError } from "../../dice/refusal.ts";
import type { Rolled } from "../../dice/roll.ts";
import { Button, Chip, Chips, Dialog } from "../parts/parts.ts";
import { RealDiceToggle, rollLabel } from "../seat/real-dice.tsx";
import { table } from "../seat/table.ts";
import { Chart } from "./chart.tsx";
import { chart, drawChart, isCounting } from "./charting.ts";
import { Crib } from "./crib.tsx";
import { MarkedDice } from "./marked-dice.tsx";
import { NotationField } from "./notation-field.tsx";
import { rollAlone, rollAtTable } from "./rolling.ts";
import "./tray.css";

const MOST_PINNED = 3;
const MOST_RECENT = 4;

// The tray is as it was left, on whichever screen it is next opened.
const text = signal("2d6");
const isSpent = signal(true);
const isSecret = signal(false);
const pinned = signal<readonly string[]>([]);
/** The last roll of each notation, newest first. */
const recent = signal<readonly Rolled[]>([]);
const read = computed(() => attempt(() => parse(text.value)));
const isSeated = computed(() => table.value !== undefined && table.value.seat.role !== "screen");

function type(typed: string): void {
  batch(() => {
    text.value = typed;
    isSpent.value = false;
  });
}

async function roll(): Promise<void> {
  const notation = read.value;
  if (notation instanceof DiceError) return;
  const rolled = isSeated.value ? await rollAtTable(notation, isSecret.value) : rollAlone(notation);
  if (!rolled) return;
  batch(() => {
    recent.value = [rolled, ...recent.value.filter((old) => old.notation !== rolled.notation)].slice(
      0,
      MOST_RECENT + 1,
    );
    isSpent.value = text.value === rolled.notation;
  });
}

function pin(expression: string): void {
  const others = pinned.value.filter((each) => each !== expression);
  pinned.value = others.length < pinned.value.length ? others : [...others, expression].slice(-MOST_PINNED);
}

function flipSecret(): void {
  isSecret.value = !isSecret.value;
}

export function Tray({ onClose }: { onClose: () => void }): VNode {
  const [last, ...earlier] = recent.value;
  const footer = (
    <>
      {isSeated.value && (
        <div class="cluster tray-switches">
          <Button variant="quiet" icon={EyeOff} pressed={isSecret.value} onClick={flipSecret}>
            Secret
          </Button>
          <RealDiceToggle />
        </div>
      )}
      <Button
        variant="primary"
        class="tray-roll"
        icon={Dices}
        disabled={read.value instanceof DiceError}
        onClick={roll}
      >
        {isSeated.value ? rollLabel.value : "Roll"}
      </Button>
    </>
  );
  return (
    <Dialog title="Dice" wide footer={footer} onClose={onClose}>
      <div class="tray">
        <form
          class="stack tight"
          onSubmit={(event) => {
            event.preventDefault();
            roll();
          }}
        >
          <Result rolled={last} />
          <NotationField text={text.value} read={read.value} isSpent={isSpent.value} onChange={type} />
        </form>
        <Odds last={last} />
        <div class="stack tight">
          {earlier.length > 0 && (
            <Chips label="Earlier">
              {earlier.map(({ notation, total }) => (
                <Chip key={notation} hint={`= ${total}`} onClick={() => type(notation)}>
                  <span class="tray-earlier">{notation}</span>
                </Chip>
              ))}
            </Chips>
          )}
          <Crib onPick={type} />
        </div>
      </div>
    </Dialog>
  );
}

function Result({ rolled }: { rolled: Rolled | undefined }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [rolled]);
  return (
    <div ref={element} class="tray-result band">
      {rolled ? (
        <>
          <strong key={rolled} class="display">
            {rolled.total}
          </strong>
          <div class="stack tight">
            <p class="small muted">{rolled.notation}</p>
            <MarkedDice rolled={rolled} />
          </div>
        </>
      ) : (
        <p class="muted">Tap some dice, or type a roll.</p>
      )}
    </div>
  );
}

function Odds({ last }: { last: Rolled | undefined }): VNode {
  const notation = read.value;
  const current = notation instanceof DiceError ? undefined : expressionOf(notation);
  useLayoutEffect(() => {
    // While the notation is half typed, the last chart stays.
    if (current !== undefined) drawChart([current, ...pinned.value]);
    else if (pinned.value.length > 0) drawChart(pinned.value);
  }, [current, pinned.value]);
  const data = chart.value;
  return (
    <section class="stack tight tray-odds" aria-label="Odds" aria-busy={isCounting.value}>
      {typeof data === "string" && <p class="small danger">{data}</p>}
      {typeof data === "object" && (
        <Chart
          data={data}
          landed={last?.notation === text.value ? last : undefined}
          pinned={pinned.value}
          onPin={pin}
        />
      )}
    </section>
  );
}
