/** JavaScript or JSON with all but ASCII escaped. Such text needs no decoding, and takes half the memory. */
export function ascii(text: string): string {
  return text.replace(/[^\0-\x7f]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
