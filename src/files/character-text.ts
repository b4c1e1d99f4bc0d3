import { dump } from "js-yaml";
import type { Dossier, HistoryEntry } from "../rules/character.ts";
import { FORMAT } from "./character-file.ts";

/** A character file as plain data. */
export function characterData({ choices, history }: Dossier): Record<string, unknown> {
  return { format: FORMAT, ...choices, ...(history.length > 0 && { history }) };
}

export function jsonText(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** YAML as a person would lay it out: in lines down to `depth`, and in brackets below that. */
export function yamlText(data: unknown, depth: number): string {
  const layout = { flowLevel: depth, flowBracketPadding: true, lineWidth: -1, quoteStyle: "double" } as const;
  return dump(data, { ...layout, noRefs: true, skipInvalid: true });
}

export function historyYaml(history: readonly HistoryEntry[]): string {
  return yamlText(history, 3);
}

/** The text of a character file. */
export function characterText(dossier: Dossier, syntax: "yaml" | "json" = "yaml"): string {
  if (syntax === "json") return jsonText(characterData(dossier));
  const history =
    dossier.history.length > 0 ? `history:\n${historyYaml(dossier.history).replace(/^(?=.)/gm, "  ")}` : "";
  return yamlText(characterData({ ...dossier, history: [] }), 2) + history;
}
