import { Dices, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CalledRoll } from "../../rules/campaign.ts";
import { type Character, nameOf } from "../../rules/character.ts";
import { entryOf } from "../../rules/names.ts";
import { address } from "../address.ts";
import { Log, linesOf } from "../log/log.tsx";
import { announce, Button, Chip, Chips, Dialog, IconButton, Row, Rows, Stepper, toast } from "../parts/parts.ts";
import { RealDiceToggle, send, useLog, useTable } from "../seat/seat.ts";
import { toggled } from "./toggled.ts";

/** A player's called rolls, each as one button. The game master sees who is still to roll, and can roll for them. */
export function CalledRolls(): VNode {
  const { view, seat, isGm } = useTable();
  const [answered, setAnswered] = useState<string>();
  const calls = Object.values(view.calls).flatMap((call) => {
    const character = entryOf(view.characters, call.character);
    return character && (isGm || character.seat === seat.id) ? [{ call, character }] : [];
  });
  async function answer({ id, character, secret }: CalledRoll, chosen: object = {}): Promise<void> {
    const sent = await send({ type: "answer", call: id, character, secret, ...chosen });
    if (!sent.ok || !sent.value || isGm) return;
    if (secret) toast(sent.value.text, { silent: true });
    else setAnswered(sent.value.id);
  }
  return (
    <>
      {isGm && address.value[1] === "table" && calls.length > 0 && (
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
      {!isGm && calls.map((one) => <Called key={one.call.id} {...one} answer={(chosen) => answer(one.call, chosen)} />)}
      {answered && <Answered action={answered} close={() => setAnswered(undefined)} />}
    </>
  );
}

interface CalledProps {
  readonly call: CalledRoll;
  readonly character: Character;
  answer(chosen: object): Promise<void>;
}

function Called({ call, character, answer }: CalledProps): VNode {
  const { game, view, words } = useTable();
  const [pledged, setPledged] = useState(0);
  const [using, setUsing] = useState<readonly string[]>([]);
  const aids = game.calling.aids?.(character, view.pack, call.label) ?? [];
  const pledge = call.secret ? game.calling.pledge?.(character, view.pack) : undefined;
  const chosen = { ...(using.length > 0 && { using }), ...(pledge && pledged > 0 && { [pledge.key]: pledged }) };
  const chance = call.secret ? undefined : game.calling.chance(character, view.pack, { ...call.task, ...chosen });
  useEffect(() => announce(`The ${words.gm} calls for ${call.label}`), []);
  return (
    <section class="card live-card live-urgent stack tight" aria-label={`Called roll: ${call.label}`}>
      <p class="eyebrow">{`The ${words.gm} calls on ${nameOf(character)}`}</p>
      {aids.length > 0 && (
        <Chips label="Using">
          {aids.map(({ label, when }) => (
            <Chip
              key={label}
              hint={when}
              pressed={using.includes(label)}
              onClick={() => setUsing(toggled(using, label))}
            >
              {label}
            </Chip>
          ))}
        </Chips>
      )}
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
      <div class="live-roll">
        <Button variant="primary" onClick={() => answer(chosen)}>
          {`Roll ${call.label}${call.secret ? " in secret" : chance ? ` · ${chance.percent(0)}` : ""}`}
        </Button>
        {!call.secret && <RealDiceToggle />}
      </div>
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
