import { Send } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../rules/character.ts";
import { Button, Chip, Chips, Dialog, TextField } from "../parts/parts.ts";
import { send, useTable } from "../seat/seat.ts";
import { toggled } from "./toggled.ts";

/** From the game master to chosen players, or from a player to the game master. */
export function WhisperDialog({ close }: { close: () => void }): VNode {
  const { view, isGm, words } = useTable();
  const players = Object.values(view.seats).filter(({ role }) => role === "player");
  const [chosen, setChosen] = useState<readonly Id[]>(players.length === 1 ? players.map(({ id }) => id) : []);
  const [text, setText] = useState("");
  const [isSending, setSending] = useState(false);
  async function whisper(): Promise<void> {
    setSending(true);
    const sent = await send({ type: "whisper", text: text.trim(), ...(isGm && { to: chosen }) });
    setSending(false);
    if (sent.ok) close();
  }
  const footer = (
    <Button
      wide
      variant="primary"
      icon={Send}
      disabled={isSending || !text.trim() || (isGm && chosen.length === 0)}
      onClick={whisper}
    >
      Send
    </Button>
  );
  return (
    <Dialog title={isGm ? "Whisper" : `Whisper to the ${words.gm}`} footer={footer} onClose={close}>
      {isGm && (
        <Chips label="To">
          {players.map(({ id, name }) => (
            <Chip key={id} pressed={chosen.includes(id)} onClick={() => setChosen(toggled(chosen, id))}>
              {name}
            </Chip>
          ))}
        </Chips>
      )}
      <TextField
        label="Message"
        hint="Nobody else learns that it was sent."
        multiline
        autofocus
        maxLength={2000}
        value={text}
        onInput={setText}
      />
    </Dialog>
  );
}
