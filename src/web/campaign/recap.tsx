import { Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fileStem } from "../../files/file-name.ts";
import { eveningsIn, recap } from "../../files/recap.ts";
import { count } from "../../rules/words.ts";
import { download } from "../download.ts";
import { dayOf } from "../frame/wording.ts";
import { Button, Empty, Select, toast } from "../parts/parts.ts";
import { useHistory, useTable } from "../seat/seat.ts";

/** An evening's play as Markdown, for the group's chat or wiki. */
export function Recap(): VNode {
  const { game, view } = useTable();
  const { entries, earlier } = useHistory(undefined, 1000);
  const [chosen, setChosen] = useState(0);
  const found = eveningsIn(entries).reverse();
  // The oldest evening may have begun before the entries that are in.
  const evenings = earlier ? found.slice(0, -1) : found;
  useEffect(() => {
    if (evenings.length <= chosen + 1) earlier?.();
  });
  const evening = evenings[chosen];
  if (!evening)
    return <Empty text={earlier ? "Reading the history…" : "Play an evening, and its recap appears here."} />;

  const text = recap(game, view, evening);
  const options = evenings.map((one, value) => ({
    value,
    label: dayOf(one[0]?.at ?? 0),
    hint: count(one.length, "entry", "entries"),
  }));
  const copy = (): unknown => navigator.clipboard.writeText(text).then(() => toast("Copied the recap."));
  return (
    <div class="stack reading">
      <Select label="Evening" options={options} value={chosen} onChange={setChosen} />
      <div class="cluster">
        <Button
          variant="primary"
          icon={Download}
          onClick={() => download(`${fileStem(view.settings.name)}-recap.md`, text)}
        >
          Save as Markdown
        </Button>
        {isSecureContext && (
          <Button icon={Copy} onClick={copy}>
            Copy
          </Button>
        )}
      </div>
      <p class="small muted">It holds only what the whole table was told.</p>
      <pre class="recap card">
        {text.split(/^(#.*)$/m).map((part, index) =>
          index % 2 ? (
            <b key={index} class="display">
              {part}
            </b>
          ) : (
            part
          ),
        )}
      </pre>
    </div>
  );
}
