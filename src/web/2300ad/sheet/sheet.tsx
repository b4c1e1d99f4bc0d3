import { Search, TrendingUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from "../../../games/2300ad/characteristics.ts";
import type { AdPack } from "../../../games/2300ad/pack.ts";
import { bestFirst, levelOf } from "../../../games/2300ad/skills.ts";
import { successChance, taskOf, taskRoll } from "../../../games/2300ad/task.ts";
import { count } from "../../../rules/words.ts";
import { RollRow, RollRows } from "../../character/roll-row.tsx";
import { Button, Dialog, Picker, type Segment, Stat, Stats } from "../../parts/parts.ts";
import { hrefTo } from "../../seat/seat.ts";
import { type HeroProps, useAdTable } from "../props.ts";
import { Body } from "./body.tsx";
import { Change, Changes, starred } from "./director.tsx";
import { Person } from "./person.tsx";
import { taskSegments } from "./segments.ts";
import { TaskDialog } from "./task-dialog.tsx";

/** At the usual difficulty. */
function oddsAt(level: number | undefined, pack: AdPack): { segments: Segment[]; chance: string } {
  const task = taskOf({ label: "", level }, pack);
  return { segments: taskSegments(taskRoll(task, pack).bands), chance: successChance(task, pack).percent(0) };
}

export function Sheet(hero: HeroProps): VNode {
  const { pack } = useAdTable().view;
  const { sheet, mine } = hero;
  const [rolling, setRolling] = useState<string>();
  const [isSearching, setSearching] = useState(false);
  return (
    <div class="stack tight">
      <Stats across={CHARACTERISTICS.length}>
        {CHARACTERISTICS.map((name) => {
          const { title, aliases } = CHARACTERISTIC_NAMES[name];
          const score = sheet.characteristics[name];
          return (
            <Stat
              key={name}
              label={title}
              short={aliases[0]}
              of={mine ? score.value : score}
              shown={starred(hero, `characteristics.${name}`, score.value)}
              onClick={() => setRolling(name)}
            />
          );
        })}
      </Stats>
      <div>
        <RollRows label="Skills">
          {bestFirst(sheet.skills).map(({ name, level }) => (
            <RollRow
              key={name}
              name={name}
              {...oddsAt(level.value, pack)}
              figure={{
                label: `${name} level`,
                of: level,
                shown: starred(hero, `skills.${name}`, level.value),
                children: <Change hero={hero} of={`skills.${name}`} figure={level.value} />,
              }}
              onRoll={mine ? () => setRolling(name) : undefined}
            />
          ))}
        </RollRows>
        <div class="cluster spread">
          <p class="small muted">Odds at {pack.difficulties.usual}</p>
          {mine && (
            <Button variant="quiet" class="no-print" icon={Search} onClick={() => setSearching(true)}>
              Other skills
            </Button>
          )}
        </div>
      </div>
      {mine && sheet.experience > 0 && sheet.state !== "dead" && (
        <Button class="no-print" icon={TrendingUp} href={hrefTo("character", hero.character.id, "advance")}>
          Spend {count(sheet.experience, "experience point")}
        </Button>
      )}
      <div class="columns">
        <Person {...hero} />
        <Body {...hero} />
      </div>
      <Changes {...hero} />
      {isSearching && (
        <Dialog title="Other skills" eyebrow="Untrained" onClose={() => setSearching(false)}>
          <Picker
            label="Search skills"
            items={Object.keys(pack.skills.list)
              .filter((key) => levelOf(sheet.skills, key) === undefined)
              .map((key) => ({ key }))}
            onPick={({ key }) => {
              setSearching(false);
              setRolling(key);
            }}
          />
        </Dialog>
      )}
      {rolling && <TaskDialog hero={hero} skill={rolling} onClose={() => setRolling(undefined)} />}
    </div>
  );
}
