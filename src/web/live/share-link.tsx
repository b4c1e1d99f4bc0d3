import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button, toast } from "../parts/parts.ts";
import "./live.css";

/** The code of a longer link is too fine for a camera to read off a phone. */
const LONGEST_SCANNED = 1000;

/** A link to scan or to copy. `label` says what it opens. */
export function ShareLink({ link, label }: { link: string; label: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const qr = useMemo(() => (link.length <= LONGEST_SCANNED ? qrCode(link) : undefined), [link]);
  function copy(): void {
    field.current?.select();
    // A page on plain HTTP has no `navigator.clipboard`.
    toast(document.execCommand("copy") ? "Copied the link" : "The link is selected. Copy it from there.");
  }
  return (
    <div class="stack live-share">
      {qr && (
        <svg class="live-qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={`QR code: ${label}`}>
          <path d={qr.path} />
        </svg>
      )}
      <div class="adder">
        <input ref={field} class="input small" readOnly value={link} aria-label={label} />
        <Button icon={Copy} onClick={copy}>
          Copy
        </Button>
      </div>
    </div>
  );
}

function qrCode(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
