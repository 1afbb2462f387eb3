import { describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/page/limits";
import { article, readBytes } from "./pages";

describe("encodings", () => {
  const page = (head: string, word = "café") => article(`<p>The ${word} is open.</p>`, { head });

  test.each([
    ["<meta charset>", Buffer.from(page('<meta charset="windows-1252">'), "latin1"), "text/html", "café"],
    [
      "http-equiv",
      Buffer.from(
        page('<meta http-equiv="Content-Type" content="text/html; charset=koi8-r">', "\xde\xc1\xca"),
        "latin1",
      ),
      "text/html",
      "чай",
    ],
    [
      "a multi-byte one",
      Buffer.from(page('<meta charset="Shift_JIS">', "\x92\x83"), "latin1"),
      "text/html",
      "茶",
    ],
    [
      "the header over <meta>",
      Buffer.from(page('<meta charset="utf-8">'), "latin1"),
      'text/html; Charset="ISO-8859-1"',
      "café",
    ],
    [
      "a byte-order mark over the header",
      Buffer.from(`\ufeff${page("")}`, "utf16le"),
      "text/html; charset=utf-8",
      "café",
    ],
    ["undeclared UTF-8", Buffer.from(page("")), "text/html", "café"],
    ["undeclared windows-1252", Buffer.from(page("", "\x93caf\xe9\x94"), "latin1"), "text/html", "“café”"],
    ["an unknown label", Buffer.from(page("")), "text/html; charset=nonsense", "café"],
  ])("%s", async (_, body, contentType, word) => {
    expect((await readBytes(body, contentType)).page?.text).toContain(`The ${word} is open.`);
  });
});

describe("formats", () => {
  const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

  test.each([
    [article(), "", "html", null],
    [article(), "application/octet-stream", "html", null],
    [article(), "application/pdf", "html", null],
    [article(), "application/xhtml+xml", "html", null],
    [article("<p>Each such file starts with %PDF-1.4 or the like.</p>"), "text/html", "html", null],
    [png, "image/png", "other", "unsupported-type"],
    [png, "text/html", "other", "unsupported-type"],
    ['{"tide": "high"}', "application/json", "other", "unsupported-type"],
    ["%PDF-1.7 and then nothing that makes sense", "text/html", "pdf", "broken-file"],
    ["a\n".repeat(LIMITS.elements), "text/plain", "text", "too-complex"],
  ])("%#", async (body, contentType, format, problem) =>
    expect(await readBytes(body, contentType)).toMatchObject({ format, problem }),
  );

  test("plain text stays text, and its wrapped lines are joined", async () => {
    const { page } = await readBytes(
      "Tides\r\n\r\nThe <b> tide is the slow rise and fall of the sea on\r\nmost coasts.\r\n\r\nhigh\r\nlow",
      "text/plain",
    );
    expect(page?.title).toBe("Tides");
    expect(page?.text).toBe(
      "Tides\nThe <b> tide is the slow rise and fall of the sea on most coasts.\nhigh\nlow",
    );
    expect(page?.html).toContain("&lt;b&gt;");
  });
});
