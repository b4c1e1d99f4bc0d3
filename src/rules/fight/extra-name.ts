import type { Random } from "../../dice/random.ts";
import { drawOne } from "../draw.ts";

const SURNAMES =
  `Abara Adler Amato Baker Banda Blix Borg Brandt Cruz Dahl Diallo Drago Duval Engel Falk Farouk Ferro Gallo
Garza Grant Haas Hale Horvat Ibarra Ito Jansen Juhl Kane Kato Keller Kovac Kruger Lacey Lind Lobo Marek Mbeki Mendez
Moss Nagy Nair Novak Nunez Oakes Okoro Orlov Osei Pardo Park Petrov Pike Quinn Rao Reyes Rossi Roth Saad Sato Silva
Sokol Stahl Tan Toth Tovar Ueda Ulrich Varga Vega Voss Wolfe Wu Yates Yilmaz Zane Zhou Zoric`.split(/\s+/);

/** "Guard Novak". Numbering the copies would let players count one who is hidden. */
export function extraName(kind: string, random: Random, taken: ReadonlySet<string>): string {
  const unused = SURNAMES.filter((surname) => ![...taken].some((name) => name.endsWith(` ${surname}`)));
  if (unused.length > 0) return `${kind} ${drawOne(unused, random)}`;
  const name = `${kind} ${drawOne(SURNAMES, random)}-${drawOne(SURNAMES, random)}`;
  return taken.has(name) ? extraName(kind, random, taken) : name;
}
