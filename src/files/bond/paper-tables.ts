import { shifted } from "../../games/bond/body.ts";
import { weaponsOf } from "../../games/bond/combat/arms.ts";
import { easeText, successChance } from "../../games/bond/ease.ts";
import type { BondPack } from "../../games/bond/pack.ts";
import type { Agent } from "../../games/bond/play.ts";
import { qualityBands } from "../../games/bond/quality.ts";
import type { BondSheet } from "../../games/bond/sheet.ts";
import type { DamageClass } from "../../games/bond/terms.ts";
import { signed } from "../../rules/words.ts";
import type { Part, Row, Table } from "../pdf/parts.ts";
import { detailsOf } from "./printed.ts";

export function atEveryEase(chance: number, pack: BondPack): number[] {
  return pack.ease.ladder.map((ease) => successChance(chance, ease, pack));
}

/** Rows that end in `atEveryEase`, under these heads. The Ease Factor that tasks start from is marked. */
export function easeTable(heads: readonly string[], rows: readonly Row[], { ease }: BondPack): Table {
  const start = ease.ladder.indexOf(ease.start);
  const marked = start < 0 ? [] : [heads.length + start];
  return { kind: "table", head: [...heads, ...ease.ladder.map(easeText)], align: "l", rows, marked };
}

/** The rolls that give each Quality. Chances with the same unit share a row. */
export function qualityTable(pack: BondPack): Part {
  const { words, quality, primaryChance, ease } = pack;
  const highest = successChance(primaryChance.most, Math.max(...ease.ladder), pack);
  const rows = Array.from({ length: Math.ceil(highest / quality.share) }, (_, row): Row => {
    const [low, high] = [row * quality.share + 1, Math.min(highest, (row + 1) * quality.share)];
    const [tops, lowest] = [qualityBands(high, pack), qualityBands(low, pack)];
    const cells = tops.slice(0, 4).map(({ upTo }, at) => {
      const from = (tops[at - 1]?.upTo ?? 0) + 1;
      const end = at === 3 && lowest[3]?.upTo !== upTo ? "SC" : upTo;
      return from > upTo ? "–" : from === end ? from : `${from}–${end}`;
    });
    return { cells: [low === high ? low : `${low}–${high}`, ...cells], isRuled: row % 5 === 0 };
  });
  const names = words.qualities.slice(0, 4).map((name, at) => `Q${at + 1} ${name}`);
  const text = `Roll d100. Over the ${words.successChance} (SC) fails, and so does 100. ${names.join(", ")}.`;
  return {
    kind: "table",
    title: "Quality bands",
    text,
    head: ["SC", "Q1", "Q2", "Q3", "Q4"],
    align: "l",
    rows,
    isDense: true,
  };
}

export function weaponTable(sheet: BondSheet, pack: BondPack, agent: Agent): Table {
  const wounds = (damageClass: DamageClass): string =>
    pack.damage.chart[damageClass].map((wound, at) => `Q${at + 1} ${wound}`).join(", ");
  const rows = weaponsOf(agent, pack).map(({ name, gun, damage }): Row => {
    const item = sheet.gear.find((owned) => owned.name === name);
    const title = item && item.count > 1 ? `${name} × ${item.count}` : name;
    const details = item ? detailsOf({ ...item, name: "" }, pack) : "";
    const damageClass = gun?.damageClass ?? shifted(sheet.damageClass.value, damage);
    const { burst } = gun ?? {};
    const bursts = burst && `burst: ${signed(burst.ease)}, ${burst.rounds} rounds, class ${burst.damageClass}`;
    const note = [wounds(damageClass), bursts, details].filter(Boolean).join("; ");
    if (!gun) return { cells: [title, damageClass], note };
    const { ease, shots, rounds, close, long, jam, draw, reload } = gun;
    return {
      cells: [title, damageClass, signed(ease), shots, rounds, close, long.join("–"), jam, signed(draw), reload],
      note,
    };
  });
  const head = ["", "Class", "To hit", "Shots", "Rounds", "Close", "Long", "Jam", "Draw", "Reload"];
  return { kind: "table", head, align: "l", rows };
}
