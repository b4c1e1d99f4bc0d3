import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { referenceOf } from "../../rules/reference.ts";
import { PrintButton } from "../files/print-button.tsx";
import { deferred, Screen } from "../parts/parts.ts";
import type { RouteProps } from "../route.ts";
import { hrefTo, UndoButton, useTable } from "../seat/seat.ts";
import { CheckBook } from "./check-book.tsx";
import { Reference } from "./reference.tsx";
import "./rules.css";

const HouseRules = deferred(() => import("./house-rules.tsx").then((module) => module.HouseRules));

export function RulesScreen({ rest: [path, anchor] }: RouteProps): VNode {
  const { game, view, isGm } = useTable();
  const { pack, settings } = view;
  const chapters = useMemo(() => referenceOf(game, pack, settings.options), [pack, settings.options]);
  const tab = path === "house" || (path === "check" && isGm) ? path : "read";
  const tabs = [
    { label: "Reference", href: hrefTo("rules"), current: tab === "read" },
    ...(isGm ? [{ label: "Your book", href: hrefTo("rules", "check"), current: tab === "check" }] : []),
    { label: "House rules", href: hrefTo("rules", "house"), current: tab === "house" },
  ];
  return (
    <Screen
      title="Rules"
      tabs={tabs}
      actions={
        <>
          {isGm && <UndoButton about="pack" />}
          <PrintButton />
        </>
      }
    >
      {tab === "read" && <Reference chapters={chapters} anchor={anchor} />}
      {tab === "check" && <CheckBook chapters={chapters} />}
      {tab === "house" && <HouseRules />}
    </Screen>
  );
}
