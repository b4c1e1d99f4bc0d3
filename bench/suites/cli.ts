import { spawnSync } from "node:child_process";
import { ms, type Row, type Suite, timeEach } from "../measure.ts";

const RUNS: readonly (readonly [work: string, line: string])[] = [
  ["`setpiece roll`", "roll 4d6kh3+2"],
  ["`setpiece sheet`, an agent", "sheet examples/marguerite-okoro.yaml"],
  ["`setpiece sheet`, an agent with a history", "sheet examples/idris-vane.yaml"],
  ["`setpiece sheet`, a hero", "sheet examples/anouk-reyes.yaml"],
  ["`setpiece task`, an agent", "task examples/marguerite-okoro.yaml driving"],
  ["`setpiece task`, a hero", "task examples/anouk-reyes.yaml computer"],
];

// Extra certificates make every Node slow to start, which would flatter the ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const node = (words: readonly string[]) => (): void => {
  if (spawnSync(process.execPath, words, { env }).status !== 0) throw new Error(`node ${words.join(" ")} failed.`);
};

const suite: Suite = async () => {
  const commands = RUNS.map(([, line]) => node(["dist/cli/setpiece.js", ...line.split(" ")]));
  const [bare = 0, ...times] = await timeEach(31, node(["-e", "0"]), ...commands);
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
