import { UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { entryOf } from "../../rules/names.ts";
import { address, hrefTo } from "../address.ts";
import { ROUTES } from "../routes.ts";
import { useTable } from "../seat/table.ts";
import { capital } from "./wording.ts";

export function Navigation(): VNode {
  const { view, seat, words } = useTable();
  const [, path = "party", shown] = address.value;
  const lastShown = useRef("");
  if (path === "character" && shown) lastShown.current = shown;
  // "Sheet" goes back to the character last looked at, or else to a player's own.
  const character =
    entryOf(view.characters, lastShown.current) ?? Object.values(view.characters).find((one) => one.seat === seat.id);

  const links = ROUTES.flatMap(({ path, nav, roles }) => {
    if (!nav || (roles && !roles.includes(seat.role))) return [];
    return [
      { ...nav, label: path === "missions" ? capital(`${words.mission}s`) : nav.label, path, href: hrefTo(path) },
    ];
  });
  if (character) {
    links.splice(1, 0, { label: "Sheet", icon: UserRound, path: "character", href: hrefTo("character", character.id) });
  }
  return useMemo(
    () => (
      <nav class="navigation" aria-label="Campaign">
        {links.map(({ label, icon: Icon, href, ...link }) => (
          <a key={link.path} href={href} aria-current={link.path === path ? "page" : undefined}>
            <Icon size={20} strokeWidth={1.6} />
            {label}
          </a>
        ))}
      </nav>
    ),
    [path, character?.id, seat.role],
  );
}
