import { setTimeout as sleep } from "node:timers/promises";
import { SEATS, type Sit, type Table } from "./tables.ts";

/** Tables that each wait for their last move to reach all five seats before they make the next. */
export interface Load {
  /** Plays for so long, and gives the milliseconds that each move took. */
  play(duration: number): Promise<{ waits: number[]; elapsed: number }>;
  close(): void;
}

const SEATED_AT_ONCE = 20;

export async function seatTables(count: number, sit: Sit, link: string): Promise<Load> {
  let waits: number[] = [];
  let isPlaying = false;

  async function seatTable(): Promise<{ table: Table; play(): Promise<void> }> {
    let [heard, moves, sentAt] = [0, 0, 0];
    let rest = (): void => undefined;
    function move(): void {
      sentAt = performance.now();
      table.move(moves++ % SEATS);
    }
    const table = await sit(link, () => {
      if (++heard % SEATS !== 0) return;
      waits.push(performance.now() - sentAt);
      if (isPlaying) move();
      else rest();
    });
    const play = (): Promise<void> =>
      new Promise((resolve) => {
        rest = resolve;
        move();
      });
    return { table, play };
  }

  const seated: Awaited<ReturnType<typeof seatTable>>[] = [];
  while (seated.length < count) {
    const batch = Array.from({ length: Math.min(SEATED_AT_ONCE, count - seated.length) }, seatTable);
    seated.push(...(await Promise.all(batch)));
  }
  return {
    async play(duration) {
      [waits, isPlaying] = [[], true];
      const start = performance.now();
      const resting = seated.map(({ play }) => play());
      await sleep(duration);
      isPlaying = false;
      await Promise.all(resting);
      return { waits, elapsed: performance.now() - start };
    },
    close() {
      for (const { table } of seated) table.close();
    },
  };
}
