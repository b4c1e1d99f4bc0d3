import { ArrowRightLeft, Award, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shelved } from "../../client/host.ts";
import { type Id, nameOf } from "../../rules/character.ts";
import type { Result } from "../../rules/problem.ts";
import { go, hrefOf, hrefTo } from "../address.ts";
import { host, isOwner } from "../host.ts";
import type { CharacterProps } from "../panels.ts";
import { Button, Dialog, NumberField, Problems, Row, Rows, showProblems, TextField } from "../parts/parts.ts";
import type { Slots } from "../route.ts";
import { send, useTable } from "../seat/seat.ts";

type MenuProps = CharacterProps & { readonly close: () => void };

export function CharacterMenu({ items, ...props }: MenuProps & { items: Slots["character"] }): VNode {
  const { isGm } = useTable();
  const [step, setStep] = useState<"move" | "award">();
  const { character, close } = props;
  if (step === "move") return <Move {...props} />;
  if (step === "award") return <GiveExperience {...props} />;

  function remove(): void {
    go(hrefTo("party"), { replace: true });
    send({ type: "delete", character: character.id }, { toast: true });
  }
  return (
    <Dialog title={nameOf(character)} onClose={close}>
      <Rows>
        {items.map((Item) => (
          <Item key={Item} {...props} />
        ))}
        {isGm && <Row icon={Award} title="Give experience" onClick={() => setStep("award")} />}
        {isOwner && <Row icon={ArrowRightLeft} title="Move to a campaign" onClick={() => setStep("move")} />}
        {isGm && <Row icon={Trash2} title="Delete" detail="Undo brings them back." onClick={remove} />}
      </Rows>
    </Dialog>
  );
}

function GiveExperience({ character, close }: MenuProps): VNode {
  const { game, view } = useTable();
  const [points, setPoints] = useState<number>();
  const [reason, setReason] = useState("");
  const award = { points, reason: reason.trim() || undefined };
  const gain = points ? game.award(character, view.pack, award) : undefined;
  async function give(event: Event): Promise<void> {
    event.preventDefault();
    close();
    await send({ type: "award", character: character.id, ...award }, { toast: true });
  }
  return (
    <Dialog title="Give experience" eyebrow={nameOf(character)} onClose={close}>
      <form class="stack" onSubmit={give}>
        <NumberField label="Points" hint="Below zero takes them away." autofocus value={points} onChange={setPoints} />
        <TextField label="Reason" value={reason} onInput={setReason} />
        {gain?.ok === false && <Problems problems={gain.problems} />}
        <Button submit wide variant="primary" disabled={!gain?.ok}>
          Give
        </Button>
      </form>
    </Dialog>
  );
}

function Move({ character, close }: MenuProps): VNode {
  const { id: here, game, view } = useTable();
  const [shelf, setShelf] = useState<Result<Shelved[]>>();
  const [name, setName] = useState("");
  const [isBusy, setBusy] = useState(false);
  useEffect(() => void host.shelf().then(setShelf), []);
  const others = shelf?.ok ? shelf.value.filter((one) => one.game === game.id && one.id !== here && !one.deleted) : [];

  async function moveTo(campaign: Id): Promise<void> {
    setBusy(true);
    const place = await host.move({ campaign: here, character: character.id }, campaign);
    setBusy(false);
    if (place.ok) go(hrefOf(campaign, "character", place.value.character), { replace: true });
    else showProblems(place);
  }
  async function moveToNew(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const rules = game.pack(view.pack.id) ? view.pack.id : view.pack.base;
    const founded = await host.found({ game: game.id, rules, name: name.trim() });
    if (founded.ok) return moveTo(founded.value);
    setBusy(false);
    showProblems(founded);
  }
  return (
    <Dialog title="Move to a campaign" eyebrow={nameOf(character)} onClose={close}>
      <p class="muted">Their history goes with them.</p>
      {shelf?.ok === false && <Problems problems={shelf.problems} />}
      {others.length > 0 && (
        <Rows>
          {others.map(({ id, name, pack }) => (
            <Row key={id} title={name} detail={pack.title} disabled={isBusy} onClick={() => moveTo(id)} />
          ))}
        </Rows>
      )}
      <form class="adder" onSubmit={moveToNew}>
        <TextField label="A new campaign" placeholder="Its name" value={name} onInput={setName} />
        <Button submit disabled={isBusy || !name.trim()}>
          Move there
        </Button>
      </form>
    </Dialog>
  );
}
