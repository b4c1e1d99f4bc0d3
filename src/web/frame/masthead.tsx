import { Moon, Sun, SunMoon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { IconButton } from "../parts/button.tsx";
import { toast } from "../parts/notices.tsx";
import { preference } from "../preference.ts";
import { TrayButton } from "../tray/tray-button.tsx";

const THEMES = {
  auto: { icon: SunMoon, name: "as the device", next: "dark" },
  dark: { icon: Moon, name: "dark", next: "light" },
  light: { icon: Sun, name: "light", next: "auto" },
} as const;

const theme = preference<keyof typeof THEMES>("theme", ["auto", "dark", "light"]);
theme.subscribe((chosen) => {
  document.documentElement.dataset.theme = chosen;
});

function nextTheme(): void {
  theme.value = THEMES[theme.value].next;
  toast(`Theme: ${THEMES[theme.value].name}`);
}

/** `place` names the open campaign, and `children` are its navigation and status. */
export function Masthead({ place, children }: { place?: string; children?: ComponentChildren }): VNode {
  const { icon, name } = THEMES[theme.value];
  return (
    <header class="masthead band no-print">
      <div class="wrap">
        <a class="brand" href="#/" aria-label={place ? `${place}: back to Setpiece's home` : undefined}>
          <svg viewBox="0 0 20 18" width="22" height="20" aria-hidden="true">
            <path d="M0 0h5v18H0z" fill="var(--ink)" />
            <path d="M7 6h5v12H7zM14 12h6v6h-6z" fill="var(--accent)" />
            <circle cx="17" cy="4" r="3" fill="var(--ink)" />
          </svg>
          <span>{place ?? "Setpiece"}</span>
        </a>
        {children}
        <div class="masthead-tools">
          <TrayButton />
          <IconButton icon={icon} label={`Theme: ${name}`} onClick={nextTheme} />
        </div>
      </div>
    </header>
  );
}
