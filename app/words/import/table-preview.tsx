import type { ReactElement } from "react";
import type { ImportPreview } from "@/lib/features/words";
import { NO_COLUMN } from "@/lib/features/words/client";
import type { Messages } from "@/messages";

const HINT_CHARACTERS = 30;

type Props = { table: ImportPreview["tables"][number]; isOneOfMany: boolean; t: Messages["wordLists"] };

/** A table's first rows as they were read, and the way to read them by other columns. */
export function TablePreview({ table, isOneOfMany, t }: Props): ReactElement {
  const { name, rowCount, columns, column, noteColumn, rows } = table;
  const optionsBut = (taken?: number): ReactElement[] => [
    ...columns
      .filter(({ number }) => number !== taken)
      .map(({ number, heading, example }) => (
        <option key={number} value={number}>
          {t.column(number, [...(heading || example)].slice(0, HINT_CHARACTERS).join(""))}
        </option>
      )),
    <option key={NO_COLUMN} value={NO_COLUMN}>
      {t.noColumn}
    </option>,
  ];
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-3">
      <legend className={isOneOfMany ? "mb-2 w-full border-t border-line pt-3 font-bold" : "hint mb-1"}>
        {t.table(name, rowCount)}
      </legend>
      {(columns.length > 1 || isOneOfMany) && (
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          <label className="label grid-cols-1">
            {t.wordColumn}
            <select name="column" defaultValue={column} className="field">
              {optionsBut()}
            </select>
          </label>
          <label className="label grid-cols-1">
            {t.noteColumn}
            {/* Another column of words may move the notes. */}
            <select key={column} name="noteColumn" defaultValue={noteColumn} className="field">
              {optionsBut(column)}
            </select>
          </label>
        </div>
      )}
      {column === 0 && <p className="hint">{t.tableLeftOut}</p>}
      {rows.length > 0 && (
        <SampleRows
          label={t.firstRows}
          headings={[t.word, t.note]}
          rows={rows.map(({ word, note }) => [word, note])}
        />
      )}
    </fieldset>
  );
}

export function SampleRows({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: string[];
  rows: string[][];
}): ReactElement {
  return (
    <table aria-label={label} className="w-full table-fixed text-left text-[0.9375rem]">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" className="pr-3 pb-1 font-semibold first:w-1/3">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([place, cells]) => (
          <tr key={place} className="border-t border-line align-top">
            {headings.map((heading, at) => (
              <td key={heading} className="py-1 pr-3 break-words">
                <bdi>{cells[at]}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
