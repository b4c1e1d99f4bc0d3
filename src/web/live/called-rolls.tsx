import { Dices, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CalledRoll } from "../../rules/campaign.ts";
import { type Character, nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { Log, linesOf } from "../log/log.tsx";
import { announce, Button, Dialog, IconButton, Row, Rows, Stepper } from "../parts/parts.ts";
import { RealDiceToggle, send, useLog, useTable } from "../seat/seat.ts";

/** A player's called rolls, each as one button. The game master sees who is still to roll, and can roll for them. */
export function CalledRolls(): VNode {
  const { view, seat, isGm } = useTable();
  const [answered, setAnswered] = useState<string>();
  const calls = Object.values(view.calls).flatMap((call) => {
    const character = entryOf(view.characters, call.character);
    return character && (isGm || character.seat === seat.id) ? [{ call, character }] : [];
  });
  async function answer({ id, character, secret }: CalledRoll, pledged: object = {}): Promise<void> {
    const sent = await send({ type: "answer", call: id, character, secret, ...pledged });
    if (sent.ok && !secret && !isGm) setAnswered(sent.value?.id);
  }
  return (
    <>
      {isGm && calls.length > 0 && (
        <div class="card live-card">
          <Rows label="Rolls that you have called for">
            {calls.map(({ call, character }) => (
              <Row key={call.id} title={nameOf(character)} detail={`Still to roll ${call.label}`}>
                <Button icon={Dices} label={`Roll for ${nameOf(character)}`} onClick={() => answer(call)}>
                  Roll
                </Button>
                <IconButton
                  icon={X}
                  label={`Excuse ${nameOf(character)}`}
                  onClick={() => send({ type: "excuse", call: call.id })}
                />
              </Row>
            ))}
          </Rows>
        </div>
      )}
      {!isGm &&
        calls.map((one) => <Called key={one.call.id} {...one} answer={(pledged) => answer(one.call, pledged)} />)}
      {answered && <Answered action={answered} close={() => setAnswered(undefined)} />}
    </>
  );
}

interface CalledProps {
  readonly call: CalledRoll;
  readonly character: Character;
  answer(pledged: object): Promise<void>;
}

function Called({ call, character, answer }: CalledProps): VNode {
  const { game, view, words } = useTable();
  const [pledged, setPledged] = useState(0);
  const chance = call.secret ? undefined : game.calling.chance(character, view.pack, call.task);
  const pledge = call.secret ? game.calling.pledge?.(character, view.pack) : undefined;
  useEffect(() => announce(`The ${words.gm} calls for ${call.label}`), []);
  return (
    <section class="card live-card live-urgent stack tight" aria-label={`Called roll: ${call.label}`}>
      <div class="cluster spread">
        <p class="eyebrow">{`The ${words.gm} calls on ${nameOf(character)}`}</p>
        {!call.secret && <RealDiceToggle />}
      </div>
      {pledge && pledge.most > 0 && (
        <Stepper
          name={pledge.label}
          detail="Pledged blind"
          min={0}
          max={pledge.most}
          value={pledged}
          onChange={setPledged}
        />
      )}
      <Button
        wide
        variant="primary"
        icon={Dices}
        onClick={() => answer(pledge && pledged > 0 ? { [pledge.key]: pledged } : {})}
      >
        {`Roll ${call.label}${call.secret ? " in secret" : chance ? ` · ${chance.percent(0)}` : ""}`}
      </Button>
    </section>
  );
}

/** The result, on whatever screen the call found the player, with the chance to amend it. */
function Answered({ action, close }: { action: string; close: () => void }): VNode {
  const log = useLog();
  const versions = new Set([action]);
  for (const { id, amends } of log) if (amends && versions.has(amends)) versions.add(id);
  const lines = linesOf(log).filter(({ entry }) => versions.has(entry.id));
  return (
    <Dialog title="Your roll" onClose={close}>
      <Log lines={lines.slice(0, 1)} reported={1} />
    </Dialog>
  );
}
