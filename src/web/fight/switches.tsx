import type { VNode } from "preact";
import { Switch } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";

/** Some of the campaign's switches, within reach of the fight. */
export function Switches({ keys }: { keys: readonly string[] }): VNode {
  const { game, view } = useTable();
  return (
    <>
      {game.options
        .filter(({ key }) => keys.includes(key))
        .map(({ key, label, help, default: usual }) => (
          <Switch
            key={key}
            label={label}
            hint={help}
            checked={(view.settings.options[key] ?? usual) === true}
            onChange={(isOn) => send({ type: "set-option", key, value: isOn })}
          />
        ))}
    </>
  );
}
