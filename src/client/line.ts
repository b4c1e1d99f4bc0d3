import { HEARTBEAT_MS, type Message } from "./protocol.ts";

/** The part of a WebSocket that is used, which the browser's and the `ws` package's both have. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export interface LineEnds {
  dial(): Socket;
  readonly greeting: string;
  hear(messages: readonly Message[]): void;
  dropped(): void;
}

export interface Line {
  /** Only once the server has answered the greeting. */
  say(text: string): void;
  close(): void;
}

const ANSWER_MS = 8000;
const LONGEST_PAUSE_MS = 3000;

/** A socket that is dialled again whenever it closes or falls silent. */
export function keepLine({ dial, greeting, hear, dropped }: LineEnds): Line {
  let socket: Socket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pause = 0;
  let isAwaited = false;

  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function hangUp(): void {
    const old = socket;
    socket = undefined;
    clearTimeout(timer);
    old?.close();
  }

  function drop(): void {
    hangUp();
    // Chance spreads the calls of a whole table whose server has just come back.
    after(pause * (0.5 + Math.random() / 2), open);
    pause = Math.min(LONGEST_PAUSE_MS, pause * 2 + 100);
    dropped();
  }

  function open(): void {
    const mine = dial();
    socket = mine;
    after(HEARTBEAT_MS * 2, drop);
    mine.addEventListener("open", () => mine.send(greeting));
    for (const end of ["close", "error"] as const) mine.addEventListener(end, () => mine === socket && drop());
    mine.addEventListener("message", ({ data }) => {
      if (mine !== socket) return;
      [pause, isAwaited] = [0, false];
      after(HEARTBEAT_MS * 2.5, drop);
      hear(JSON.parse(String(data)));
    });
  }

  // A phone that wakes or finds its network again need not wait for its next try.
  const wake = (): void => void (socket || after(0, open));
  const cues = Object.entries({ online: wake, visibilitychange: wake, offline: drop });
  for (const [cue, act] of cues) globalThis.addEventListener?.(cue, act);
  open();

  return {
    say(text) {
      socket?.send(text);
      if (!isAwaited) after(ANSWER_MS, drop);
      isAwaited = true;
    },
    close() {
      for (const [cue, act] of cues) globalThis.removeEventListener?.(cue, act);
      hangUp();
    },
  };
}
