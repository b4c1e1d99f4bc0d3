import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../campaign/commands/missions.ts";
import type { Note } from "../../rules/campaign.ts";
import { entryOf } from "../../rules/names.ts";
import { Button, Dialog, Empty, IconButton, Switch, Tag, TextField } from "../parts/parts.ts";
import { type Sent, send, useTable } from "../seat/seat.ts";

export function Notes(): VNode {
  const { view, words, isGm } = useTable();
  const [openId, setOpen] = useState("");
  const notes = Object.values(view.notes).reverse();
  const open = entryOf(view.notes, openId);
  const close = (): void => setOpen("");

  async function add(): Promise<void> {
    const sent = await send({ type: "write-note" });
    if (sent.ok && sent.value) setOpen(sent.value.id);
  }
  const none = isGm
    ? "Villains, places, clues and handouts. A note is yours alone until you reveal it."
    : `The ${words.gm} has revealed no notes yet.`;
  return (
    <>
      {isGm && (
        <div>
          <Button variant="primary" icon={Plus} onClick={add}>
            New note
          </Button>
        </div>
      )}
      {notes.length === 0 && <Empty text={none} />}
      <ul class="tiles">
        {notes.map((note) => (
          <li key={note.id}>
            <button type="button" class="note card" onClick={() => setOpen(note.id)}>
              <span class="display">{titleOf(note)}</span> <span class="prose small">{note.text}</span>{" "}
              {isGm && (note.revealed ? <Tag tone="accent">Revealed</Tag> : <Tag>Yours alone</Tag>)}
            </button>
          </li>
        ))}
      </ul>
      {open && isGm && <NoteEditor note={open} onClose={close} />}
      {open && !isGm && (
        <Dialog title={titleOf(open)} onClose={close}>
          <p class="prose">{open.text}</p>
        </Dialog>
      )}
    </>
  );
}

function NoteEditor({ note, onClose }: { note: Note; onClose(): void }): VNode {
  const write = (changes: Partial<Note>): Promise<Sent> => send({ type: "write-note", note: note.id, ...changes });
  function remove(): void {
    onClose();
    send({ type: "delete-note", note: note.id }, { toast: true });
  }
  const footer = (
    <>
      <IconButton icon={Trash2} label="Delete the note" onClick={remove} />
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog wide title="Note" footer={footer} onClose={onClose}>
      <div class="stack note-editor">
        <TextField label="Title" autofocus={!note.title} value={note.title} onSave={(title) => write({ title })} />
        <TextField label="Text" multiline value={note.text} onSave={(text) => write({ text })} />
        <Switch label="Reveal to the players" checked={note.revealed} onChange={(revealed) => write({ revealed })} />
      </div>
    </Dialog>
  );
}
