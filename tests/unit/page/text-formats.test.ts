import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extractDocument } from "@/lib/page/document";
import { LIMITS } from "@/lib/page/limits";
import { textToHtml, unwrapText } from "@/lib/page/plain-text";
import { profileText } from "@/lib/vocabulary/profile";
import { documentTypeOf } from "@/lib/web/file-types";
import { readBytes, SENTENCES } from "./pages";

const [FIRST, SECOND, THIRD] = SENTENCES;
const upload = (name: string, body: string | Buffer) =>
  extractDocument({
    body: Buffer.from(body),
    contentType: documentTypeOf(name) ?? "",
    url: "https://upload.invalid/",
    whole: true,
  });

describe("plain text", () => {
  const paragraphsIn = (text: string) =>
    [...textToHtml(text).matchAll(/<p>(.*?)<\/p>/g)].map(([, inside]) => inside);
  const wrap = (text: string, width: number) =>
    text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, "g")) ?? [];
  const lineEnd = fc.constantFrom("\n", "\r\n", "\r", "\r\r\n", " \n", "\u2028");
  const paragraphs = fc.array(
    fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 4 }).map((some) => some.join(" ")),
    { minLength: 2, maxLength: 6 },
  );

  test("keeps its paragraphs, wrapped to any width, with any line ends", () =>
    fc.assert(
      fc.property(
        paragraphs,
        fc.integer({ min: 36, max: 100 }),
        lineEnd,
        fc.boolean(),
        (all, width, end, isIndented) => {
          const text = all
            .map((it) =>
              wrap(isIndented ? `##${it}` : it, width)
                .join(end)
                .replace("##", "  "),
            )
            .join(isIndented ? end : end + end);
          expect(paragraphsIn(text)).toEqual(all);
        },
      ),
    ));

  test("keeps one paragraph a line, headings and short replies too", () => {
    const others = fc.constantFrom(
      "How the Moon moves the water of all the oceans",
      "“Yes,” she said.",
      "Chapter 2",
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(others, paragraphs), { minLength: 1 }), lineEnd, (parts, end) => {
        expect(paragraphsIn(parts.flat(2).join(end))).toEqual(parts.flat(2));
      }),
    );
  });

  test.each([
    [
      "verse keeps its lines",
      "The tide rises, the tide falls,\nThe twilight darkens\n\nEnd",
      ["The tide rises, the tide falls,<br>The twilight darkens", "End"],
    ],
    [
      "a list keeps its items",
      `${wrap(FIRST, 70).join("\n")}\n\n- ${wrap(SECOND, 68).join("\n  ")}\n- ${wrap(THIRD, 68).join("\n  ")}`,
      [FIRST, `- ${SECOND}`, `- ${THIRD}`],
    ],
    [
      "a word that was split is whole",
      "The water of the sea never reaches the top of the moun-\ntain, where the oldest of the keepers lived, a self-\ntaught man.",
      [
        "The water of the sea never reaches the top of the mountain, where the oldest of the keepers lived, a self-taught man.",
      ],
    ],
    [
      "underscores are emphasis",
      "A _wretched_, (_very meagre_) life",
      ["A <em>wretched</em>, (<em>very meagre</em>) life"],
    ],
    [
      "but not in a name or a blank",
      "Set snake_case_name, __init__ and _x to ___ or _ _",
      ["Set snake_case_name, __init__ and _x to ___ or _ _"],
    ],
    ["control characters go", "The tide\0 is high.\x1a", ["The tide is high."]],
  ])("%s", (_, text, expected) => expect(paragraphsIn(text)).toEqual(expected));

  test("counts emphasised words, in a file or pasted", async () => {
    const text =
      "It was a _wretched_ life, said the oldest of them, and the pay was _very\nmeagre_ in the best of years.";
    for (const prose of [(await upload("a.txt", text)).page?.prose ?? "", unwrapText(text)])
      expect(profileText(prose).lemmas).toMatchObject({ wretched: 1, very: 1, meager: 1 });
  });

  test("is not decoded by a <meta> that it mentions", async () =>
    expect(
      (await upload("a.txt", `Write <meta charset="koi8-r"> in the café. ${FIRST}`)).page?.text,
    ).toContain("café"));
});

describe("Markdown", () => {
  const at = (
    url: string,
    contentType: string,
    text = `<!-- a note -->\n# Tides\n\n${FIRST} ![A wave](wave.png)`,
  ) => extractDocument({ body: Buffer.from(text), contentType, url });

  test.each([
    ["https://example.org/a/tides", "text/markdown; charset=utf-8", "markdown"],
    ["https://example.org/a/tides.md?raw=1", "text/plain", "markdown"],
    ["https://example.org/a/TIDES.markdown", "application/octet-stream", "markdown"],
    ["https://example.org/a/tides.md", "text/html", "html"],
    ["https://example.org/a/tides.txt", "text/plain", "text"],
  ])("%s as %s is %s", async (url, type, format) => expect((await at(url, type)).format).toBe(format));

  test("finds its pictures beside it", async () =>
    expect((await at("https://example.org/a/tides.md", "text/plain")).page).toMatchObject({
      title: "Tides",
      text: FIRST,
      figures: [{ url: "https://example.org/a/wave.png", alt: "A wave" }],
    }));

  test.each([
    [
      "**high** and _low_, ~~not~~ `code`",
      "<strong>high</strong> and <em>low</em>, <s>not</s> <code>code</code>",
    ],
    ["| a | b |\n|-|-|\n| 1 | 2 |", "<tr><td>1</td><td>2</td></tr>"],
    ["[Go](#why-so)\n\n## Why so?", '<a href="#why-so">Go</a></p><h2 id="why-so">'],
    ["High[^a]\n\n[^a]: Twice a day.", "<p>Twice a day."],
    [
      "Write <name>, <textarea> or <!-- here.\n\nThe end.",
      "&lt;name&gt;, &lt;textarea&gt; or &lt;!-- here.</p><p>The end.",
    ],
    [
      "<details><summary>Why?</summary>\n\nThe *Moon*.\n</details><script>alert(1)</script>",
      "<em>Moon</em>.</p></details></div>",
    ],
    ["[Run](javascript:alert(1)) [Next](two.md)", "<a>Run</a> <a>Next</a>"],
  ])("%s", async (source, html) =>
    expect((await upload("a.md", `${FIRST}\n\n${source}`)).page?.html).toContain(html),
  );

  test.each([
    ['\ufeff---\r\ntitle: "Tides: a lesson"\r\ntags: [sea]\r\n---\r\n', "Tides: a lesson", FIRST],
    ["+++\ntitle = 'Tides'\n+++\n", "Tides", FIRST],
    ["---\nThe sea\n\n---\n", "The sea", `The sea\n${FIRST}`],
  ])("front matter is not text: %j", async (front, title, text) =>
    expect((await upload("a.md", front + FIRST)).page).toMatchObject({ title, text }),
  );

  test.each([
    ["a.md", `${FIRST} ![A wave](img/big%20wave.png) ![A web wave](https://example.org/w.png)`],
    ["a.html", `<p>${FIRST} <img src="img/big wave.png"> <img src="https://example.org/w.png">`],
  ])("an uploaded %s names the pictures that did not come with it", async (name, text) => {
    const { page } = await upload(name, text);
    expect(page?.omissions).toEqual([{ code: "missing-pictures", names: ["img/big wave.png"] }]);
    expect(page?.html.match(/<img src="[^"]+/g)).toEqual(['<img src="https://example.org/w.png']);
  });

  test("is read up to its limit of nesting, and refused past it", async () => {
    const quoted = (depth: number) => upload("a.md", `${">".repeat(depth)} ${FIRST}`);
    expect((await quoted(LIMITS.markdownDepth - 1)).page?.text).toBe(FIRST);
    for (const more of [0, 1, 2, 500])
      expect((await quoted(LIMITS.markdownDepth + more)).problem).toBe("too-complex");
  });
});

describe("subtitles", () => {
  const time = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, 23);
  /** Each cue lasts two seconds. A number is a pause. */
  function cues(...parts: (string | number)[]) {
    let now = 0;
    return parts.flatMap((part) => {
      now += typeof part === "number" ? part : 2;
      return typeof part === "number" ? [] : `${time(now - 2)} --> ${time(now)} align:start\n${part}\n`;
    });
  }
  const vtt = (...parts: (string | number)[]) => ["WEBVTT\nKind: captions\n", ...cues(...parts)].join("\n");
  const linesOf = async (text: string | Buffer) => (await readBytes(text, "")).page?.text.split("\n");

  const SRT = cues(
    "<i>The boats went out\nbefore the sun</i>",
    "{\\an8}rose over the sea.",
    "- Did they like it?\n-Some of them did.",
    "It was in\n1984",
  )
    .map((cue, at) => `${at + 1}\n${cue.replace(/\.(?=\d)/g, ",").replace("align:start", "X1:40 X2:600")}`)
    .join("\n");

  test.each([
    ["as it should be", SRT],
    ["from Windows", `\ufeff${SRT.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${SRT}`, "utf16le")],
    ["from an old Mac", SRT.replaceAll("\n", "\r")],
    ["double-spaced", SRT.replaceAll("\n", "\n\n")],
    ["with no blank lines", SRT.replaceAll("\n\n", "\n")],
    ["with spaces at line ends", SRT.replaceAll("\n", " \n")],
    ["with no numbers", SRT.replace(/^\d\n/gm, "")],
    ["with tight arrows", SRT.replaceAll(" --> ", "-->")],
  ])("SRT %s", async (_, text) =>
    expect(await linesOf(text)).toEqual([
      "The boats went out before the sun rose over the sea.",
      "Did they like it?",
      "Some of them did.",
      "It was in 1984",
    ]),
  );

  test("WebVTT loses its notes, styles, names and tags, and names its speakers", async () => {
    const text = vtt(
      "<v Ann>Fish &amp; chips <c.loud>are</c> ready.",
      "<v Ann><laughs> Come in.</v>",
      "<v.quiet Bob>I am <b>not</b> hungry.",
    )
      .replace("captions\n", "captions\n\nSTYLE\n::cue { color: red }\n\nNOTE made by\nthe school\n")
      .replace(/^(?=00:00:02.000)/m, "second-cue\n");
    expect(await linesOf(text)).toEqual([
      "Ann: Fish & chips are ready. <laughs> Come in.",
      "Bob: I am not hungry.",
    ]);
  });

  test.each([
    [
      "lines that roll",
      [
        " \nthe<00:00:00.500><c> tide is</c>",
        "the tide is\n ",
        "the tide is\nvery high",
        "very high\n ",
        "very high\nin the spring",
      ],
    ],
    ["lines that grow", ["the tide", "the tide is", "the tide is very high", "in the", "in the spring"]],
  ])("%s are read once", async (_, parts) =>
    expect(await linesOf(vtt(...parts))).toEqual(["the tide is very high in the spring"]),
  );

  test("a pause starts a paragraph, and what is said twice stays", async () =>
    expect(
      await linesOf(vtt("Go to the boat.", 0.5, "Go to the boat.", 3, "The water is cold.", ">> Is it?")),
    ).toEqual(["Go to the boat. Go to the boat.", "The water is cold.", "Is it?"]));

  test.each([".", ""])("a long talk is cut into paragraphs, with %j after its sentences", async (stop) => {
    const said = Array.from({ length: 60 }, (_, at) => `Then the water rose for hour ${at}${stop}`);
    const lines = (await linesOf(vtt(...said))) ?? [];
    expect(lines.join(" ")).toBe(said.join(" "));
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(750);
    expect(lines.length).toBeLessThan(10);
  });

  test("a cue with impossible times is said to be missing", async () =>
    expect((await readBytes(vtt(FIRST, SECOND).replace("04.000", "01.000"), "text/vtt")).page).toMatchObject({
      text: FIRST,
      omissions: [{ code: "damaged" }],
    }));

  test("too many lines are refused", async () =>
    expect((await readBytes(vtt("a\n".repeat(LIMITS.elements)), "text/vtt")).problem).toBe("too-complex"));
});
