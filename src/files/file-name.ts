/** A name made safe for a file on any system, without its ending: "Zoë O'Neil" becomes "zoë-oneil". */
export function fileStem(name: string): string {
  const words = name
    .normalize()
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = [...(words ?? []).join("-")].slice(0, 50).join("").replace(/-$/, "") || "unnamed";
  // Windows keeps these names for devices.
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-file` : stem;
}

/** Gives each name a stem of its own: "nadia-kerr", then "nadia-kerr-2". */
export function distinctStems(): (name: string) => string {
  const taken = new Map<string, number>();
  return (name) => {
    const base = fileStem(name);
    let [stem, number] = [base, taken.get(base) ?? 1];
    while (taken.has(stem)) stem = `${base}-${++number}`;
    taken.set(stem, 1).set(base, number);
    return stem;
  };
}
