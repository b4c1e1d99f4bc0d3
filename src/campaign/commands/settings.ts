import * as z from "zod/mini";
import { commandsFor, setting } from "../../rules/command.ts";
import type { Game } from "../../rules/game.ts";
import type { Kit } from "../../rules/kit.ts";
import { ok, unreadable } from "../../rules/problem.ts";
import { check, line } from "../../rules/schema.ts";

const define = commandsFor<Kit>();

export function settingsCommands(game: Game) {
  return {
    "rename-campaign": define({
      input: () => z.strictObject({ name: line() }),
      decide({ name }) {
        if (!name.trim()) return unreadable("no-name", "A campaign needs a name.", ["name"]);
        const events = setting([{ path: ["settings", "name"], value: name }]);
        return ok({ text: `Named the campaign ${name}`, events, quiet: true });
      },
    }),

    /** One of the game's `options`. */
    "set-option": define({
      input: () => z.strictObject({ key: line(), value: z.unknown() }),
      decide({ key, value: given }) {
        const option = game.options.find((known) => known.key === key);
        if (!option) return unreadable("unknown-name", `This game has no option "${key}".`, ["key"]);
        const value = check<string | boolean>(typeof option.default === "string" ? line(40) : z.boolean(), given, [
          key,
        ]);
        if (!value.ok) return value;
        const shown = typeof value.value === "string" ? value.value : value.value ? "on" : "off";
        const events = setting([{ path: ["settings", "options", key], value: value.value }]);
        return ok({ text: `${option.label}: ${shown}`, events, quiet: true });
      },
    }),

    /** Takes it off the shelf, or with `deleted: false` brings it back. Nothing is erased. */
    "delete-campaign": define({
      input: () => z.strictObject({ deleted: z.optional(z.boolean()) }),
      decide({ deleted = true }, { campaign: { settings } }) {
        const events = setting([{ path: ["settings", "deleted"], ...(deleted && { value: true }) }]);
        return ok({
          text: `${deleted ? "Deleted" : "Brought back"} ${settings.name}`,
          events,
          quiet: true,
          audience: [],
        });
      },
    }),
  };
}
