import type { VNode } from "preact";
import { History } from "../log/history.tsx";
import { Screen } from "../parts/parts.ts";
import type { RouteProps } from "../route.ts";
import { hrefTo, UndoButton, useTable } from "../seat/seat.ts";
import { Notes } from "./notes.tsx";
import { Recap } from "./recap.tsx";
import { Settings } from "./settings.tsx";
import "./campaign-screen.css";

const PARTS = [
  { path: "notes", label: "Notes" },
  { path: "history", label: "History" },
  { path: "recap", label: "Recap" },
  { path: "settings", label: "Settings" },
] as const;

export function CampaignScreen({ rest: [path], slots }: RouteProps): VNode {
  const { view, isGm } = useTable();
  const parts = PARTS.filter((part) => isGm || part.path !== "settings");
  const shown = parts.find((part) => part.path === path)?.path ?? "notes";
  return (
    <Screen
      title={view.settings.name}
      eyebrow={!view.settings.roster && view.pack.title}
      actions={isGm && <UndoButton />}
      tabs={parts.map(({ path, label }) => ({ label, href: hrefTo("campaign", path), current: path === shown }))}
    >
      {shown === "notes" && <Notes />}
      {shown === "history" && (
        <div class="reading">
          <History />
        </div>
      )}
      {shown === "recap" && <Recap />}
      {shown === "settings" && <Settings sections={slots.campaign} />}
    </Screen>
  );
}
