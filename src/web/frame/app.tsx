import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { address } from "../address.ts";
import { Home } from "../home/home.tsx";
import { deferred } from "../parts/deferred.tsx";
import { CampaignDoor } from "./campaign-door.tsx";
import { DeadEnd } from "./dead-end.tsx";
import { Masthead } from "./masthead.tsx";

const ShareScreen = deferred(() => import("../files/share-screen.tsx").then((module) => module.ShareScreen));

export function App(): VNode {
  const [campaign, code = ""] = address.value;
  const isShared = campaign === "share";
  const [error, recover] = useErrorBoundary((error) => reportError(error));
  useLayoutEffect(() => {
    if (error) recover();
  }, [address.value]);

  if (campaign !== undefined && !isShared && !error) return <CampaignDoor key={campaign} id={campaign} />;
  return (
    <>
      <Masthead />
      <main>
        {error ? (
          <DeadEnd title="Something went wrong" text={`This screen could not be drawn. Nothing is lost. (${error})`} />
        ) : isShared ? (
          <ShareScreen key={code} code={code} />
        ) : (
          <Home />
        )}
      </main>
    </>
  );
}
