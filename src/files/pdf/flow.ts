/** One line of a column. Nothing is taller than a line, so whatever does not fit can go on elsewhere. */
export interface Strip {
  readonly height: number;
  draw?(x: number, y: number): void;
  /** It stays with the next strip, if it can. */
  readonly sticks?: boolean;
  /** What goes above it at the top of a frame: a table's head. */
  readonly head?: readonly Strip[];
}

export interface Frame {
  readonly page: number;
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}

/** Something to draw, once every page is laid out. */
export interface Mark {
  readonly page: number;
  draw(): void;
}

export interface Poured {
  readonly marks: Mark[];
  /** The last frame that was used, by its number, and how far down it is filled. */
  readonly frame: number;
  readonly y: number;
}

export function pagesIn(marks: readonly Mark[]): number {
  return marks.reduce((pages, { page }) => Math.max(pages, page + 1), 0);
}

export function gap(height: number): Strip {
  return { height };
}

export function heightOf(strips: readonly Strip[]): number {
  return strips.reduce((sum, { height }) => sum + height, 0);
}

/** Strips that stay together, if a frame can hold them. */
export function together(strips: readonly Strip[]): Strip[] {
  return strips.map((strip, index) => (index < strips.length - 1 ? { ...strip, sticks: true } : strip));
}

export function sticking(strips: readonly Strip[]): Strip[] {
  return strips.map((strip) => ({ ...strip, sticks: true }));
}

/** The most that is moved on whole, rather than split. */
const LONGEST_KEPT = 150;

/** Fills one frame after another, from the top of the first or from `start`. */
export function pour(strips: readonly Strip[], frameAt: (index: number) => Frame, start?: number): Poured {
  const marks: Mark[] = [];
  let [index, frame] = [0, frameAt(0)];
  let y = start ?? frame.top;
  function place({ height, draw }: Strip): void {
    const [{ page, x }, top] = [frame, y];
    if (draw) marks.push({ page, draw: () => draw(x, top) });
    y += height;
  }
  for (const [at, strip] of strips.entries()) {
    const needed = strips[at - 1]?.sticks ? strip.height : keptHeight(strips, at);
    if (y + needed > frame.bottom && y > frame.top) {
      // A gap at the foot of a frame starts no new one.
      if (!strip.draw) continue;
      frame = frameAt(++index);
      y = frame.top;
      if (heightOf(strip.head ?? []) < (frame.bottom - frame.top) / 2) strip.head?.forEach(place);
    }
    place(strip);
  }
  return { marks, frame: index, y };
}

function keptHeight(strips: readonly Strip[], from: number): number {
  let height = 0;
  for (let at = from; height < LONGEST_KEPT; at++) {
    height += strips[at]?.height ?? 0;
    if (!strips[at]?.sticks) break;
  }
  return height;
}
