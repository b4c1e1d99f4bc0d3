export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "an agent", "a hero". */
export function one(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

const SPANS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "yesterday", "3 hours ago", "just now". */
export function ago(time: number): string {
  const passed = Date.now() - time;
  const span = SPANS.find(([, length]) => passed >= length);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(passed / span[1]), span[0]);
}

let days: Intl.DateTimeFormat | undefined;

/** "Tuesday, 5 January 2027". */
export function dayOf(time: number): string {
  days ??= new Intl.DateTimeFormat("en-GB", { dateStyle: "full" });
  return days.format(time);
}
