import { closeSync, existsSync, openSync, statSync } from "node:fs";
import Database from "libsql";
import { ok, type Result, unreadable } from "../rules/problem.ts";

export type Db = Database.Database;

/** "Setp", which marks the file as ours. */
const APPLICATION = 0x53657470;

/** A database of format N has had the first N of these. A released one never changes. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE campaigns (n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, backed_up_at INTEGER);
   CREATE TABLE things (campaign INTEGER NOT NULL, key TEXT NOT NULL, json TEXT NOT NULL, UNIQUE (campaign, key));
   CREATE TABLE actions (n INTEGER PRIMARY KEY, campaign INTEGER NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL, UNIQUE (id, campaign));
   CREATE TABLE threads (campaign INTEGER, thing TEXT, action INTEGER, PRIMARY KEY (campaign, thing, action)) WITHOUT ROWID;
   CREATE TABLE passes (campaign TEXT, holder TEXT, secret TEXT NOT NULL, PRIMARY KEY (campaign, holder)) WITHOUT ROWID;
   CREATE TABLE webhooks (campaign TEXT PRIMARY KEY, address TEXT NOT NULL, trouble TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE switches (name TEXT PRIMARY KEY) WITHOUT ROWID;`,
];

/** Opens the file for this process alone, and brings it up to date. One that cannot be trusted is left untouched. */
export function openDatabase(file: string, migrations = MIGRATIONS): Result<Db> {
  // SQLite would delete such a journal, and after a crash it may be all that is left of the last evening.
  if (sizeOf(file) === 0 && sizeOf(`${file}-wal`) > 0) {
    const remedy = "Put the database back, or move the journal away too to start afresh.";
    return unreadable("database", `${file} is missing or empty, though its journal ${file}-wal is there. ${remedy}`);
  }
  if (!existsSync(file)) createPrivate(file);
  const db = new Database(file);
  let opened: Result<Db>;
  try {
    opened = prepare(db, file, migrations);
  } catch (error) {
    opened = unreadable("database", troubleWith(error, file));
  }
  if (!opened.ok) db.close();
  return opened;
}

function prepare(db: Db, file: string, migrations: readonly string[]): Result<Db> {
  // The system lets go of this lock however the process ends, so a crash leaves nothing to clear up.
  db.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
  const format = Number(firstValue(db.prepare("PRAGMA user_version")));
  const isEmpty = firstValue(db.prepare("SELECT count(*) FROM sqlite_schema")) === 0;
  if (!isEmpty && firstValue(db.prepare("PRAGMA application_id")) !== APPLICATION) {
    return unreadable(
      "database",
      `${file} is not a Setpiece database. Move it away, or choose another folder with --data.`,
    );
  }
  if (format > migrations.length) {
    return unreadable("too-new", `${file} is in format ${format}, from a newer Setpiece. Update Setpiece to open it.`);
  }
  if (firstValue(db.prepare("PRAGMA quick_check(1)")) !== "ok") return unreadable("database", damaged(file));
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  if (format === migrations.length) return ok(db);
  if (!isEmpty) {
    const copy = `${file}.format-${format}.${Date.now()}.backup`;
    createPrivate(copy);
    db.prepare("VACUUM INTO ?").run([copy]);
  }
  inTransaction(db, () => {
    db.exec(migrations.slice(format).join(";"));
    db.exec(`PRAGMA application_id = ${APPLICATION}; PRAGMA user_version = ${migrations.length}`);
  });
  return ok(db);
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** The database holds every seat's key. SQLite gives its journal the same permissions. */
function createPrivate(file: string): void {
  closeSync(openSync(file, "a", 0o600));
}

export function inTransaction<T>(db: Db, work: () => T): T {
  db.exec("BEGIN");
  try {
    const result = work();
    db.exec("COMMIT");
    return result;
  } catch (error) {
    // On a full disk SQLite has rolled back already.
    if (db.inTransaction) db.exec("ROLLBACK");
    throw error;
  }
}

/** Bind only strings and numbers: libsql aborts the process on a boolean. */
export type Bindings = readonly (string | number)[];

export function firstValue(statement: Database.Statement, bindings: Bindings = []): unknown {
  const row = statement.raw().get(bindings);
  return Array.isArray(row) ? row[0] : undefined;
}

/** Every column as text. */
export function rowsOf(statement: Database.Statement, bindings: Bindings = []): string[][] {
  return statement
    .raw()
    .all(bindings)
    .map((row) => (Array.isArray(row) ? row.map(String) : []));
}

function damaged(file: string): string {
  const remedy = "Move it away to start afresh, then restore your campaigns from their backups.";
  return `The database ${file} is damaged, and has been left as it is. ${remedy}`;
}

export function isDiskTrouble(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(FULL|IOERR|CORRUPT)/.test(error.code);
}

/** What went wrong with the database, and what to do. */
export function troubleWith(error: unknown, file: string): string {
  const cause = error instanceof Error ? error.message : String(error);
  if (/locked|busy/i.test(cause)) {
    return `Another Setpiece server is using ${file}. Use that one, stop it, or choose another folder with --data.`;
  }
  if (/malformed|not a database|corrupt/i.test(cause)) return damaged(file);
  if (/full|ENOSPC/i.test(cause)) return "The server's disk is full. Free some space, and try again.";
  if (/I\/O/.test(cause))
    return "The server's disk would not take the write, and may be full. Free some space, and try again.";
  return `The database ${file} cannot be used: ${cause}`;
}
