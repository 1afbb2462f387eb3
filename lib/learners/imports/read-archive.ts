// Reads Legible's JSON export as a stream, since one with many texts is larger than memory.
import { JSONParser } from "@streamparser/json";
import { z } from "zod";
import { checked } from "@/lib/input";
import { isRefusal, Refusal } from "@/lib/refusal";
import { ARCHIVE_FIELDS, ARCHIVE_LISTS, type Section } from "../archive";
import type { Preferences } from "../preferences";

const PATHS = [
  ...Object.keys(ARCHIVE_FIELDS).map((field) => `$.${field}`),
  ...Object.keys(ARCHIVE_LISTS).map((list) => `$.${list}.*`),
];

export const isArchive = (start: Uint8Array): boolean =>
  /^\s*\{\s*"/.test(new TextDecoder().decode(start.subarray(0, 200)));

function checkedRow(list: Section["list"], at: number, row: unknown): unknown {
  const parsed = ARCHIVE_LISTS[list].safeParse(row);
  if (parsed.success) return parsed.data;
  // Checked again in its place, so that the refusal names it.
  const place = `${list}.${at}`;
  return checked(z.object({ [place]: ARCHIVE_LISTS[list] }), { [place]: row });
}

/** `preferences` may be called once all the sections have been read. */
export function readArchive(chunks: AsyncIterable<Uint8Array> | Uint8Array[]): {
  sections: AsyncIterable<Section>;
  preferences(): Preferences;
} {
  const fields: Record<string, unknown> = {};
  const preferences = (): Preferences => checked(z.object(ARCHIVE_FIELDS), fields).preferences;
  const ready: { list: Section["list"]; rows: unknown[] }[] = [];
  const parser = new JSONParser({ paths: PATHS, keepStack: false, stringBufferSize: 64 * 1024 });
  parser.onValue = ({ value, key, stack }) => {
    if (stack.length === 1) {
      fields[key as string] = value;
      // A newer file's rows may have another shape, which is not the fault to name.
      checked(z.object(ARCHIVE_FIELDS).partial(), fields);
      return;
    }
    const list = stack[1]?.key as Section["list"];
    if (ready.at(-1)?.list !== list) ready.push({ list, rows: [] });
    ready.at(-1)?.rows.push(checkedRow(list, key as number, value));
  };

  async function* sections(): AsyncIterable<Section> {
    try {
      for await (const chunk of chunks) {
        parser.write(chunk);
        yield* ready.splice(0) as Section[];
      }
      if (!parser.isEnded) parser.end();
    } catch (error) {
      throw isRefusal(error) ? error : new Refusal("bad-archive", (t) => t.errors.badArchive);
    }
    preferences();
  }
  return { sections: sections(), preferences };
}
