import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ms, type Row, type Suite, timeEach } from "../measure.ts";
import { setpiece } from "../process.ts";

const ENTRY =
  '  - at: "2027-01-08T19:00:00.000Z"\n    text: Gained 10 experience\n    events:\n      - { type: experience, points: 10 }\n';

/** Whole processes, reading and writing real files. */
const suite: Suite = async () => {
  const cwd = mkdtempSync(join(tmpdir(), "setpiece-"));
  const rows: Row[] = [];
  try {
    let folders = 0;
    for (const [game, many] of [
      ["bond", 1000],
      ["2300ad", 1000],
      ["bond", 10_000],
    ] as const) {
      setpiece(`new ${game} --quick --seed 1 --count ${many} -o party.json --force`, cwd);
      const [out = 0, back = 0] = await timeEach(
        many > 1000 ? 1 : 5,
        () => setpiece("export party.json -o party.csv --force", cwd),
        () => setpiece(`import party.csv -o in-${++folders}`, cwd),
      );
      const work = `${many.toLocaleString("en")} ${game} characters to CSV, and back to a file each`;
      const goal = many === 1000 && { goal: "1,000 ms", met: out + back <= 1000 };
      rows.push({ work, ours: `${ms(out + back)} (${ms(out)} out, ${ms(back)} in)`, ...goal });
    }
    for (const entries of [1000, 10_000]) {
      writeFileSync(
        join(cwd, "veteran.yaml"),
        readFileSync("examples/idris-vane.yaml", "utf8") + ENTRY.repeat(entries),
      );
      const lines = ["sheet veteran.yaml", "award veteran.yaml --points 1", "undo veteran.yaml"];
      const times = await timeEach(3, ...lines.map((line) => () => setpiece(line, cwd)));
      const work = `\`sheet\`, \`award\` and \`undo\` on a history of ${entries.toLocaleString("en")} entries`;
      rows.push({ work, ours: times.map(ms).join(", ") });
    }
    return rows;
  } finally {
    rmSync(cwd, { recursive: true });
  }
};

export default suite;
