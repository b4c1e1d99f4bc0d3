import type { Listings } from "../program.ts";

export const commands: Listings = {
  bids: { summary: "show the odds of each bid in a chase", load: () => import("./bids.ts") },
};
