import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../parts/button.tsx";
import { deferred } from "../parts/deferred.tsx";

export const Tray = deferred(() => import("./tray.tsx").then((module) => module.Tray));

export function TrayButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Dices} label="Dice tray" onClick={() => setOpen(true)} />
      {isOpen && <Tray onClose={() => setOpen(false)} />}
    </>
  );
}
