// Each folder of cases/ is a document and what must be extracted from it. docs/developing.md names the files.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { readBytes } from "./pages";

const CASES = join(import.meta.dirname, "cases");
const CONTENT_TYPES = {
  ".html": "text/html",
  ".txt": "text/plain",
  ".pdf": "application/pdf",
  ".epub": "application/epub+zip",
  ".vtt": "text/vtt",
};

test.each(readdirSync(CASES))("%s", async (name) => {
  const files = readdirSync(join(CASES, name));
  const read = (file: string) => readFileSync(join(CASES, name, file));
  const source = files.find((file) => file.startsWith("source.")) as string;
  const extraction = await readBytes(read(source), CONTENT_TYPES[extname(source)] ?? "");

  const checks = {
    "expected.txt": (text) => expect(extraction.page?.text ?? extraction.problem).toBe(text),
    "expected-prose.txt": (text) => expect(extraction.page?.prose ?? extraction.problem).toBe(text),
    "expected.json": (text) => expect(extraction).toMatchObject(JSON.parse(text)),
  };
  const expectations = files.filter((file) => file !== source);
  expect(expectations, "A case must expect something").not.toEqual([]);
  for (const file of expectations) {
    expect(Object.keys(checks)).toContain(file);
    checks[file](read(file).toString().trimEnd());
  }
});
