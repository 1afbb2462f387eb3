// What each app's statuses mean.
import { plainSpelling } from "@/lib/vocabulary/spelling";
import type { ListItem } from "./types";

type Verdict = ListItem["verdict"];
export type Scale = ReadonlyMap<string, Verdict>;

function scale(
  values: Partial<Record<NonNullable<Verdict>, string>>,
  base: Scale = new Map([["", null]]),
): Scale {
  const pairs = Object.entries(values).flatMap(([verdict, names]) =>
    names.split(",").map((name) => [name, verdict as Verdict] as const),
  );
  return new Map([...base, ...pairs]);
}

const WORDS = scale({
  known: "known,know,well known,learned,learnt,mastered",
  learning: "learning,studying,familiar,recognized",
  unknown: "unknown,new,not known,don't know",
  ignored: "ignored,ignore",
});

const YES_OR_NO = scale({ known: "yes,y,true,✓,✔,○", unknown: "no,n,false,✗,×" }, WORDS);

export const SCALES = {
  words: YES_OR_NO,
  /** For a column headed "known". */
  ticks: scale({ known: "1,x", unknown: "0" }, YES_OR_NO),
  lute: scale(
    { "not-rated": "0", unknown: ",1,2", learning: "3,4", known: "5,99,w", ignored: "98,i" },
    YES_OR_NO,
  ),
  /** Its labels, from exports of early 2024, call the unrated words "Unknown". */
  luteLabels: scale({ "not-rated": "unknown" }, WORDS),
  linguacafe: scale(
    { known: "0", learning: "-1,-2,-3,-4,-5,-6,-7", ignored: "1", "not-rated": "2,new" },
    WORDS,
  ),
  linguacafeImport: scale({ learning: "1,2,3,4,5,6,7", "not-rated": "new" }, WORDS),
  lingq: scale({ unknown: "1", learning: "2,3", known: "4,k" }, WORDS),
};

/** "Well_Known", "Learning (3)" and a spreadsheet's "99,00" or "(5)" for −5 lose their trimmings. */
export function plainStatus(cell: string): string {
  const text = plainSpelling(cell.slice(0, 100)).trim().replace(/^'/, "");
  const number = Number(
    text
      .replace("−", "-")
      .replace(",", ".")
      .replace(/^\((\d+)\)$|^(\d+)-$/, "-$1$2"),
  );
  if (text && Number.isFinite(number)) return String(number);
  return text.replace(/[-_](?=[a-z])/g, " ").replace(/ *\(\d+\)$/, "");
}

export const isStatusWord = (cell: string): boolean => Boolean(WORDS.get(plainStatus(cell)));

export function verdictOf(cell: string, values: Scale): Verdict {
  const verdict = values.get(plainStatus(cell));
  return verdict === undefined ? "unclear-status" : verdict;
}
