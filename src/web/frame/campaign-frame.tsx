import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "../../client/host.ts";
import { GAMES, loadGame } from "../../games/games.ts";
import type { Id } from "../../rules/character.ts";
import { ok, type Result, unreadable } from "../../rules/problem.ts";
import { address, hrefTo } from "../address.ts";
import { LoggedRoll } from "../log/log.tsx";
import { loadPanels } from "../panels.ts";
import { ROUTES, SLOTS } from "../routes.ts";
import { DiceKeypad } from "../seat/real-dice.tsx";
import { type Seated, sit, useTable } from "../seat/table.ts";
import { Tray } from "../tray/tray-button.tsx";
import { DeadEnd } from "./dead-end.tsx";
import { Masthead } from "./masthead.tsx";
import { Navigation } from "./navigation.tsx";
import { Status } from "./status.tsx";
import "../skins/campaign-fonts.ts";
import "./campaign.css";

function preload(screen: string): Promise<void> | undefined {
  return ROUTES.find(({ path }) => path === screen)?.Screen.preload?.();
}

async function loadCode(name: string, screen = "party"): Promise<Result<Pick<Seated, "game" | "panels" | "words">>> {
  const words = GAMES[name]?.words;
  if (!words) return unreadable("unknown-name", `This version of Setpiece has no game "${name}".`);
  const [game, panels] = await Promise.all([loadGame(name), loadPanels(name), preload(screen)]);
  return game.ok ? ok({ game: game.value, panels, words }) : game;
}

async function open(id: Id, connection: Result<Connection>): Promise<Result<Seated>> {
  if (!connection.ok) return connection;
  const code = await loadCode(connection.value.table.view.settings.game, address.peek()[1]).catch(() =>
    unreadable("offline", "The game could not be loaded. Check the connection."),
  );
  return code.ok ? ok({ id, connection: connection.value, ...code.value }) : code;
}

/** Seats the page at a campaign, once its line is open and its game has loaded. */
export function CampaignFrame({ id, line }: { id: Id; line?: Result<Connection> }): VNode {
  const [opened, setOpened] = useState<Result<Seated>>();
  useLayoutEffect(() => {
    if (!line) return;
    let isGone = false;
    let leave: (() => void) | undefined;
    open(id, line).then((result) => {
      if (isGone) return;
      if (result.ok) {
        leave = sit(result.value);
        document.documentElement.dataset.skin = result.value.game.id;
      }
      setOpened(result);
    });
    return () => {
      isGone = true;
      delete document.documentElement.dataset.skin;
      // Fields save what was last typed as they go, so the seat outlasts them.
      if (leave) queueMicrotask(leave);
    };
  }, [line]);

  if (opened?.ok) return <OpenCampaign />;
  return (
    <>
      <Masthead />
      <main>
        {opened && <DeadEnd title="This campaign cannot be opened" text={opened.problems[0]?.message ?? ""} />}
      </main>
    </>
  );
}

function OpenCampaign(): VNode {
  const { view, seat } = useTable();
  const [, path = "party", ...rest] = address.value;
  const route = ROUTES.find((known) => known.path === path && (known.roles?.includes(seat.role) ?? true));
  // Styles read this, since `:has()` on the root would restyle the whole page at every change.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.screen = route?.path ?? "";
    return () => void delete dataset.screen;
  }, [route]);
  // Fetched ahead, so that moving between screens never waits, even if the line drops.
  useEffect(() => {
    const timer = setTimeout(() => {
      const screens = ROUTES.map(({ Screen }) => Screen);
      for (const Part of [...screens, ...Object.values(SLOTS).flat(), Tray, LoggedRoll]) Part.preload?.();
    }, 800);
    return () => clearTimeout(timer);
  }, []);
  const { name } = view.settings;
  const masthead = useMemo(
    () => (
      <Masthead place={name}>
        <Navigation />
        <Status />
      </Masthead>
    ),
    [name],
  );
  const content = route ? (
    <route.Screen rest={rest} slots={SLOTS} />
  ) : (
    <DeadEnd title="No such screen" text="Nothing is here." way={{ label: "The party", href: hrefTo("party") }} />
  );
  return (
    <>
      {!route?.bare && masthead}
      <main>
        {!route?.bare && SLOTS.banner.map((Banner) => <Banner key={Banner} />)}
        {content}
      </main>
      <DiceKeypad />
    </>
  );
}
