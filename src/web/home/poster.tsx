import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games/games.ts";
import { one } from "../frame/wording.ts";
import { Button } from "../parts/button.tsx";
import { deferred } from "../parts/deferred.tsx";
import { lookOf } from "../skins/looks.ts";
import { startCharacter, startFirstMission } from "./start.ts";

const OtherRules = deferred(() => import("./other-rules.tsx").then((module) => module.OtherRules));

/** A game, and the ways to make a first character in it. */
export function Poster({ game }: { game: string }): VNode | null {
  const [isChoosing, setChoosing] = useState(false);
  const [listing, look] = [GAMES[game], lookOf(game)];
  if (!listing || !look) return null;
  const character = one(listing.words.character);
  return (
    <section data-skin={game} aria-label={listing.title}>
      <div class="poster band">
        <look.Art />
        <div class="poster-text">
          <p class="eyebrow">{look.genre}</p>
          <h2>{listing.title}</h2>
          <p class="muted">{look.pitch}</p>
          <div class="poster-actions cluster filled">
            <Button variant="primary" onClick={() => startCharacter({ game, finish: true })}>
              Make {character}
            </Button>
            <Button onClick={() => startCharacter({ game, finish: false })}>Build by hand</Button>
            <Button onClick={() => startFirstMission(game)}>Play a first {listing.words.mission}</Button>
            {look.hasPacks && (
              <Button variant="quiet" onClick={() => setChoosing(true)}>
                Other rules
              </Button>
            )}
          </div>
        </div>
      </div>
      {isChoosing && <OtherRules game={game} character={character} onClose={() => setChoosing(false)} />}
    </section>
  );
}
