// Splits delimited text into rows.
import { CsvError, parse } from "csv-parse/sync";
import { findHeader } from "./columns";
import { MAX_CELLS, MAX_LINE_LENGTH, MAX_ROWS, tooLarge, unreadable } from "./limits";
import type { Row } from "./types";
import { wordIn } from "./words";

const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 40;
const LINE_BREAK = /\r\n?|\n/g;

export function checkShape(text: string): void {
  let [line, start] = [1, 0];
  for (const { index } of `${text}\n`.matchAll(LINE_BREAK)) {
    if (index - start > MAX_LINE_LENGTH) throw tooLarge((t) => t.longLine(line, MAX_LINE_LENGTH));
    if (line++ > MAX_ROWS + 1) throw tooLarge((t) => t.tooManyRows(MAX_ROWS));
    start = index;
  }
}

type Options = { firstLine?: number; comment?: string; to?: number };

/** The rows that hold anything, each with the line on which it starts. */
export function splitRows(
  text: string,
  delimiter: string,
  { firstLine = 1, ...options }: Options = {},
): Row[] {
  const rows: Row[] = [];
  let line = firstLine;
  let cellCount = 0;
  try {
    parse(text, {
      ...options,
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      comment_no_infix: true,
      ltrim: delimiter !== " ",
      on_record(cells, { comment_lines }): null {
        cellCount += cells.length;
        if (cellCount > MAX_CELLS) throw tooLarge((t) => t.wideSheet);
        if (cells.some((cell) => cell.trim())) rows.push({ line: line + comment_lines, cells });
        line += cells.reduce((lines, cell) => lines + (cell.match(LINE_BREAK)?.length ?? 0), 1);
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? unreadable((t) => t.openQuote(line)) : error;
  }
  return rows;
}

/** The separator under which the first rows show a header, or else the most cells that are words. */
export function separatorOf(text: string): string {
  const sample = text.trimStart().slice(0, 20_000).split(LINE_BREAK, SAMPLE_ROWS).join("\n");
  // Quoted cells may hold any separator, and the sample may end inside one.
  const bare = sample.replace(/(?<=^|[\t;|,] ?)"((?:[^"]|"")*)(?:"|$(?![\s\S]))/gm, (_, cell: string) =>
    cell.replace(/[\t;|,"\n]/g, "~"),
  );
  const scoreOf = (separator: string): number => {
    const rows = bare.split("\n").map((line, index) => ({ line: index, cells: line.split(separator) }));
    const split = rows.filter(({ cells }) => cells.length > 1);
    const withWord = split.filter(({ cells }) => cells.slice(0, 3).some((cell) => wordIn(cell)));
    const leading = split.filter(({ cells }) => wordIn(cells[0] ?? ""));
    const named = findHeader(split)?.columns.size ?? 0;
    return SAMPLE_ROWS * Math.max(0, named - 1) + named + withWord.length + leading.length;
  };
  const scores = SEPARATORS.map(scoreOf);
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ",";
}
