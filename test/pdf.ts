import { getDocumentProxy } from "unpdf";

export interface Page {
  readonly width: number;
  readonly height: number;
  /** In the order that it was drawn, with single spaces. */
  readonly text: string;
  /** Text that reaches past the paper's edge, or too near it for a printer. */
  readonly cut: string[];
}

const EDGE = 18;

/** A PDF as PDF.js reads it. */
export async function pagesOf(bytes: Uint8Array): Promise<Page[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages: Page[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const items = (await page.getTextContent()).items.filter((item) => "str" in item);
    const text = items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join("");
    const cut = items.filter(({ str, transform: [, , , , x, y], width: across }) => {
      return str.trim() && (x < EDGE || x + across > width - EDGE || y < EDGE || y > height - EDGE);
    });
    pages.push({ width, height, text: text.replace(/\s+/g, " "), cut: cut.map(({ str }) => str) });
  }
  return pages;
}
