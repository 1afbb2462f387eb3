// A Kindle's vocab.db: the words that its learner looked up, and the sentences they were in.
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeClosed } from "@/lib/store/closed-files";
import { namesEnglish } from "./languages";
import { MAX_ROWS, tooLarge, unreadable } from "./limits";
import type { ListItem, ParsedList } from "./types";

const MASTERED = "100";
/** Some scripts mark every word as mastered. From this many words on, a file like that says nothing. */
const SUSPICIOUSLY_MANY = 20;

/** The words and the look-ups, as text. SQLite opens only files, so it is given a copy. */
async function readTables(bytes: Uint8Array): Promise<[words: string[][], lookups: string[][]]> {
  const { default: Database } = await import("libsql");
  const folder = await mkdtemp(join(tmpdir(), "legible-kindle-"));
  await writeFile(join(folder, "vocab.db"), bytes);
  const database = new Database(join(folder, "vocab.db"));
  // Cells are fetched as bytes, because the driver aborts on text that is not UTF-8.
  const select = (columns: string[], from: string): string[][] => {
    const list = columns.map((column) => `CAST(substr(${column}, 1, 2000) AS BLOB)`).join();
    const rows = database
      .prepare(`SELECT ${list} FROM ${from} LIMIT ${MAX_ROWS + 1}`)
      .raw()
      .all() as (Uint8Array | null)[][];
    return rows.map((row) => row.map((cell) => (cell ? Buffer.from(cell).toString() : "")));
  };
  try {
    database.exec("PRAGMA query_only = ON; PRAGMA trusted_schema = OFF");
    // A view or a computed column of the same name could run for ever.
    const isStored = (table: string): boolean =>
      select(["name"], `pragma_table_list WHERE type = 'table' AND upper(name) = '${table}'`).length > 0 &&
      select(["name"], `pragma_table_xinfo('${table}') WHERE hidden`).length === 0;
    if (!isStored("WORDS")) throw new Error("No table of words");
    return [
      select(["id", "word", "stem", "lang", "category"], "WORDS"),
      isStored("LOOKUPS") ? select(["word_key", "usage"], "LOOKUPS") : [],
    ];
  } catch {
    throw unreadable((t) => t.notKindle);
  } finally {
    database.close();
    await removeClosed(folder);
  }
}

export async function readKindle(bytes: Uint8Array): Promise<ParsedList> {
  const [words, lookups] = await readTables(bytes);
  if (words.length > MAX_ROWS) throw tooLarge((t) => t.tooManyRows(MAX_ROWS));
  const sentences = new Map(lookups.reverse().map(([id, usage]) => [id, usage?.trim()]));
  const saysNothing = words.length >= SUSPICIOUSLY_MANY && words.every((word) => word[4] === MASTERED);
  const items = words.map(([id, word = "", stem, language = "", category], index): ListItem => {
    const status = saysNothing ? null : category === MASTERED ? "known" : "learning";
    return {
      row: { line: index + 1, cells: [word] },
      word: stem || word,
      verdict: namesEnglish(language) ? status : "other-language",
      sentence: sentences.get(id),
    };
  });
  return { format: "kindle", tables: [], items };
}
