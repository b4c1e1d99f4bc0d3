import { expect, test } from "vitest";
import { overlaid } from "./pack.ts";

const pack = {
  id: "base",
  skills: { title: "Skills", origin: "published", cost: 100, list: { Riding: { cap: 2 }, Torture: { cap: 3 } } },
  fame: { title: "Fame", origin: "published", bands: [50, 100] },
};

test("an overlay changes, adds and removes entries, and what it changes becomes a house rule", () => {
  const overlay = { extends: "base", skills: { list: { riding: { cap: 4 }, Torture: null, Skiing: { cap: 1 } } } };
  expect(overlaid(pack, overlay)).toEqual({
    ...pack,
    skills: { title: "Skills", origin: "house", cost: 100, list: { Riding: { cap: 4 }, Skiing: { cap: 1 } } },
  });
});

test("a list is replaced whole, under the overlay's own origin", () => {
  expect(overlaid(pack, { origin: "reported", fame: { bands: [5] } }).fame).toEqual({
    title: "Fame",
    origin: "reported",
    bands: [5],
  });
});

test("a changed entry does not keep a publisher's name for its figure", () => {
  const { fame } = overlaid(
    { fame: { origin: "reported", list: { Known: { origin: "published", at: 50 }, Famous: { origin: "published" } } } },
    { fame: { list: { Known: { at: 60 } } } },
  );
  expect(fame.list).toEqual({ Known: { origin: "house", at: 60 }, Famous: { origin: "published" } });
});

test("a rule that is only renamed keeps its origin", () => {
  expect(overlaid(pack, { fame: { title: "Reputation" } }).fame.origin).toBe("published");
});
