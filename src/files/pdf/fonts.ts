import type { Font } from "fontkit";
import { create, registerFormat } from "fontkit/core";
import { WOFFFont } from "fontkit/formats/WOFFFont";

registerFormat(WOFFFont);

/** A font file holds one script, and is bundled as a data address, so that Node and the page load it alike. */
type File = () => Promise<{ default: string }>;

/** For the rarer letters, such as polytonic Greek. */
const NOTO: readonly File[] = [
  () => import("@fontsource/noto-sans/files/noto-sans-latin-ext-400-normal.woff?inline"),
  () => import("@fontsource/noto-sans/files/noto-sans-vietnamese-400-normal.woff?inline"),
  () => import("@fontsource/noto-sans/files/noto-sans-greek-400-normal.woff?inline"),
  () => import("@fontsource/noto-sans/files/noto-sans-greek-ext-400-normal.woff?inline"),
  () => import("@fontsource/noto-sans/files/noto-sans-cyrillic-400-normal.woff?inline"),
  () => import("@fontsource/noto-sans/files/noto-sans-cyrillic-ext-400-normal.woff?inline"),
];

const PLEX: readonly File[] = [
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-400-normal.woff?inline"),
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-ext-400-normal.woff?inline"),
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-greek-400-normal.woff?inline"),
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-400-normal.woff?inline"),
  ...NOTO,
];

const PLEX_BOLD: readonly File[] = [
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-600-normal.woff?inline"),
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-ext-600-normal.woff?inline"),
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-greek-600-normal.woff?inline"),
  () => import("@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-600-normal.woff?inline"),
  () => import("@fontsource/noto-sans/files/noto-sans-vietnamese-600-normal.woff?inline"),
  () => import("@fontsource/noto-sans/files/noto-sans-greek-ext-600-normal.woff?inline"),
  ...NOTO,
];

/** Each letter is set in the first of a face's files that has it. */
const FACES = {
  plex: PLEX,
  plexBold: PLEX_BOLD,
  plexMono: [() => import("@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-500-normal.woff?inline"), ...PLEX],
  jost: [
    () => import("@fontsource/jost/files/jost-latin-400-normal.woff?inline"),
    () => import("@fontsource/jost/files/jost-latin-ext-400-normal.woff?inline"),
    () => import("@fontsource/jost/files/jost-cyrillic-400-normal.woff?inline"),
    ...PLEX,
  ],
  jostBold: [
    () => import("@fontsource/jost/files/jost-latin-600-normal.woff?inline"),
    () => import("@fontsource/jost/files/jost-latin-ext-600-normal.woff?inline"),
    () => import("@fontsource/jost/files/jost-cyrillic-600-normal.woff?inline"),
    ...PLEX_BOLD,
  ],
  bodoni: [
    () => import("@fontsource/bodoni-moda/files/bodoni-moda-latin-600-normal.woff?inline"),
    () => import("@fontsource/bodoni-moda/files/bodoni-moda-latin-ext-600-normal.woff?inline"),
    ...PLEX_BOLD,
  ],
} as const satisfies Record<string, readonly File[]>;

export type Face = keyof typeof FACES;

const opened = new Map<File, Font>();

async function open(file: File): Promise<Font> {
  const known = opened.get(file);
  if (known) return known;
  const { default: address } = await file();
  const binary = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const font = create(bytes) as Font;
  opened.set(file, font);
  return font;
}

export function hasLetter(font: Font, letter: string): boolean {
  return font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0);
}

/** As many of a face's fonts as these letters need. */
export async function fontsFor(face: Face, letters: readonly string[]): Promise<Font[]> {
  const fonts: Font[] = [];
  let wanted = letters;
  for (const file of FACES[face]) {
    const font = await open(file);
    fonts.push(font);
    wanted = wanted.filter((letter) => !hasLetter(font, letter));
    if (wanted.length === 0) break;
  }
  return fonts;
}
