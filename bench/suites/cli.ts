import { ms, type Row, type Suite, timeEach } from "../measure.ts";
import { node, setpiece } from "../process.ts";

const RUNS: readonly (readonly [work: string, line: string])[] = [
  ["`setpiece roll`", "roll 4d6kh3+2"],
  ["`setpiece sheet`, an agent", "sheet examples/marguerite-okoro.yaml"],
  ["`setpiece sheet`, an agent with a history", "sheet examples/idris-vane.yaml"],
  ["`setpiece sheet`, a hero", "sheet examples/anouk-reyes.yaml"],
  ["`setpiece task`, an agent", "task examples/marguerite-okoro.yaml driving"],
  ["`setpiece task`, a hero", "task examples/anouk-reyes.yaml computer"],
];

const suite: Suite = async () => {
  const commands = RUNS.map(
    ([, line]) =>
      () =>
        setpiece(line),
  );
  const [bare = 0, ...times] = await timeEach(31, () => node(["-e", "0"]), ...commands);
  return RUNS.map(([work], at): Row => {
    const ratio = (times[at] ?? 0) / bare;
    const ours = `${ms(ratio * bare)} (${ratio.toFixed(2)}×)`;
    return {
      work: `${work}, whole process`,
      ours,
      peer: `node -e 0, ${ms(bare)}`,
      goal: "at most 2×",
      met: ratio <= 2,
    };
  });
};

export default suite;
