import type { ThingKey } from "../rules/campaign.ts";
import type { Id } from "../rules/character.ts";
import type { Action } from "./action.ts";
import type { Store } from "./store.ts";

interface Kept {
  readonly things: Map<ThingKey, string>;
  readonly actions: Action[];
  readonly places: Map<Id, number>;
}

/** A store that lasts as long as the program. */
export function memoryStore(): Store {
  const campaigns = new Map<Id, Kept>();
  const backups = new Map<Id, number>();
  const keptFor = (id: Id): Kept => campaigns.get(id) ?? { things: new Map(), actions: [], places: new Map() };
  return {
    campaigns: async () => [...campaigns.keys()],
    things: async (id) => [...keptFor(id).things].map(([key, json]) => ({ key, json })),
    async action(campaign, id) {
      const { actions, places } = keptFor(campaign);
      return actions[places.get(id) ?? -1];
    },
    async actions(campaign, { about, before, limit }) {
      const { actions, places } = keptFor(campaign);
      const found = [];
      const end = before === undefined ? actions.length : (places.get(before) ?? 0);
      for (let place = end - 1; place >= 0 && found.length < limit; place--) {
        const action = actions[place];
        if (action && (!about || action.about.includes(about))) found.push(action);
      }
      return found;
    },
    backedUpAt: async (id) => backups.get(id),
    noteBackup: async (id, at) => void backups.set(id, at),
    async commit(campaign, actions, things) {
      const kept = keptFor(campaign);
      campaigns.set(campaign, kept);
      for (const action of actions) kept.places.set(action.id, kept.actions.push(action) - 1);
      for (const { key, json } of things) {
        if (json === undefined) kept.things.delete(key);
        else kept.things.set(key, json);
      }
    },
  };
}
