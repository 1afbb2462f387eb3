import { readFileSync } from "node:fs";
import { encodingOf } from "@/lib/page/decode";
import { sharedPath } from "@/models/training/datasets";
import type { Figure } from "./main";

/** The HTML standard has browsers look this far for a `<meta>` before they start to parse. */
const PRESCAN_BYTES = 1024;

export default function evaluate(): Figure[] {
  const cases = ["tests1.dat", "tests2.dat", "test-yahoo-jp.dat"]
    .map((name) => readFileSync(sharedPath(`data/pages/encoding/${name}`), "latin1"))
    .flatMap((file) => [...file.matchAll(/#data\n(.*?)\n?#encoding\n(\S+)/gs)])
    .map(([, data, expected]) => ({
      isLate: data.search(/<meta/i) >= PRESCAN_BYTES,
      isRight: encodingOf(Buffer.from(data, "latin1"), "text/html").toLowerCase() === expected.toLowerCase(),
    }));
  const figure = (name: string, some: typeof cases): Figure => {
    const right = some.filter(({ isRight }) => isRight).length;
    return { name, value: right / some.length, note: `${right} of ${some.length}` };
  };
  return [
    figure("Encoding found, html5lib cases", cases),
    figure(
      "Encoding found, cases that declare it early or not at all",
      cases.filter(({ isLate }) => !isLate),
    ),
  ];
}
