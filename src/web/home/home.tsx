import { ArrowRight, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Shelved } from "../../client/host.ts";
import { GAMES } from "../../games/games.ts";
import type { Result } from "../../rules/problem.ts";
import { hrefOf } from "../address.ts";
import { OpenFileButton } from "../file-button.tsx";
import { host, isOwner } from "../host.ts";
import { Button } from "../parts/button.tsx";
import { deferred } from "../parts/deferred.tsx";
import { Problems } from "../parts/problems.tsx";
import { useArrival } from "../parts/screen.tsx";
import { fetchAhead } from "./fetch-ahead.ts";
import { Poster } from "./poster.tsx";
import { RestoreButton, Shelf } from "./shelf.tsx";

const NewCampaign = deferred(() => import("./new-campaign.tsx").then((module) => module.NewCampaign));

export function Home(): VNode {
  const heading = useArrival("Setpiece");
  const [shelf, setShelf] = useState<Result<Shelved[]>>();
  const [isFounding, setFounding] = useState(false);
  const refresh = (): Promise<void> => host.shelf().then(setShelf);
  useEffect(() => {
    refresh().then(fetchAhead);
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);

  const campaigns = shelf?.ok ? shelf.value : [];
  const latest = campaigns.find(({ deleted, roster, characters }) => !deleted && (!roster || characters.length > 0));
  return (
    <div class={isOwner ? "home" : "home guest"}>
      <div class="band hero">
        <div class="wrap">
          <h1 ref={heading} tabIndex={-1}>
            Know the odds. <span>Roll anyway.</span>
          </h1>
          <div class="hero-aside">
            {latest ? (
              <Button href={hrefOf(latest.id, "party")} icon={ArrowRight}>
                <span>Carry on: {latest.name}</span>
              </Button>
            ) : (
              <p>A character in one tap, the exact chance of every roll, and a table that friends join by phone.</p>
            )}
          </div>
        </div>
      </div>
      <div class="wrap stack loose">
        {shelf?.ok === false && <Problems problems={shelf.problems} />}
        {isOwner && (
          <div class="posters">
            {Object.keys(GAMES).map((game) => (
              <Poster key={game} game={game} />
            ))}
          </div>
        )}
        <Shelf campaigns={campaigns} onChange={refresh}>
          {isOwner && (
            <>
              <Button icon={Plus} onClick={() => setFounding(true)}>
                New campaign
              </Button>
              <OpenFileButton />
              <RestoreButton />
            </>
          )}
        </Shelf>
        <p class="unofficial small muted">
          Setpiece is an unofficial aid. It is not affiliated with or endorsed by the owners of James Bond 007,
          Classified or 2300AD, whose names are their trademarks. You need the books to play.
        </p>
      </div>
      {isFounding && <NewCampaign onClose={() => setFounding(false)} />}
    </div>
  );
}
