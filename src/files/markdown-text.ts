/** Users' words inside one line of Markdown, with nothing left that a reader would take for markup. */
export function markdownText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_~|[\]<>#&$]|==|%%/g, (mark) => mark.replace(/./g, "\\$&"))
    .replace(/^(\d+)([.)])/, "$1\\$2")
    .replace(/^[-+=]/, "\\$&");
}

/** Users' words over several lines, keeping their paragraphs and line breaks. */
export function markdownProse(text: string): string {
  const paragraphs = text.trim().split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.split("\n").map(markdownText).join("  \n")).join("\n\n");
}
