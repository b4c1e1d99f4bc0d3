/** Past one of these, Setpiece refuses at once and names it. */
export const LIMITS = {
  backupBytes: 200_000_000,
  characterBytes: 2_000_000,
  messageBytes: 256_000,
  messageDepth: 32,
  commandsPerSecond: 50,
  seats: 50,
  /** Players' characters in one campaign, past which only the game master adds more. */
  party: 200,
  /** Entries in one answer about the history. */
  historyPage: 5000,
  /** Entries that a seat is sent on arriving, and keeps. */
  log: 100,
} as const;

export const BACKUP_TOO_BIG: string = `A campaign backup can be at most ${LIMITS.backupBytes / 1e6} MB.`;
export const MESSAGE_TOO_BIG: string = `A message can be at most ${LIMITS.messageBytes / 1000} kB. Send less at once.`;
