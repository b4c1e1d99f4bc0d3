import type { Calling } from "../../rules/calling.ts";
import { ableToAct, planTask } from "./attempt.ts";
import { CHARACTERISTICS, titleOf } from "./characteristics.ts";
import type { AdKit } from "./kit.ts";
import { sheetOf } from "./sheet.ts";
import { successChance } from "./task.ts";

export const calling: Calling<AdKit> = {
  rolls: (pack) => [...CHARACTERISTICS.map(titleOf), ...Object.keys(pack.skills.list)],
  measure: () => "Difficulty",
  difficulties: ({ difficulties: { list, usual } }) =>
    Object.keys(list).map((difficulty) => ({ label: difficulty, usual: difficulty === usual, task: { difficulty } })),
  chance(hero, pack, request) {
    const sheet = sheetOf(hero, pack);
    const task = planTask(request, sheet, pack);
    return task.ok && ableToAct(sheet).ok ? successChance(task.value, pack) : undefined;
  },
};
