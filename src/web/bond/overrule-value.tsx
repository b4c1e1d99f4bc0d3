import type { VNode } from "preact";
import { figureOf } from "../../games/bond/overrule.ts";
import { entryOf } from "../../rules/names.ts";
import { Overrule } from "../character/overrule.tsx";
import { send } from "../seat/send.ts";
import { type AgentProps, usePack } from "./agent.ts";

/** The GM's form for one value. `what` is as the `overrule` command names it. */
export function OverruleValue({ character, sheet, what, label }: AgentProps & { what: string; label: string }): VNode {
  const pack = usePack();
  const command = { type: "overrule", character: character.id, what };
  return (
    <Overrule
      label={label}
      value={what === "damageClass" ? sheet.damageClass.value : figureOf(character, what, pack)}
      overruled={entryOf(sheet.overrules, what)?.reason}
      onOverrule={(value, reason) => send({ ...command, value, reason }, { inline: true })}
      onLift={() => send(command)}
    />
  );
}
