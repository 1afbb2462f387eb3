import { startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { visitor } from "../support/visitor";
import { prose, text, wordList } from "./inputs";
import { quiet, repeated, show, showRatio, skip, timed } from "./measure";
import { options } from "./options";

const CLICKS = 60;

/** Lute cuts a text into pages of 250 words, and opens the first. Legible opens the whole of it. */
async function openInLute(content: string) {
  const language_id = (await text(`${options.lute}/book/new`)).match(/value="(\d+)">English</)[1];
  const body = new URLSearchParams({
    language_id,
    title: "Benchmark",
    text: content,
    split_by: "paragraphs",
    threshold_page_tokens: "250",
    book_tags: "[]",
  });
  let page = "";
  const time = await timed(async () => {
    const opened = await fetch(`${options.lute}/book/new`, { method: "POST", body });
    await opened.text();
    page = await text(`${options.lute}/read/start_reading/${opened.url.match(/read\/(\d+)/)[1]}/1`);
  });
  return { time, terms: [...new Set(page.match(/(?<=data-wid=")\d+/g))] };
}

const clickInLute = async (term: string, known: boolean) =>
  (
    await fetch(`${options.lute}/term/bulk_update_status`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ updates: [{ new_status: known ? 99 : 1, termids: [term] }] }),
    })
  ).text();

async function inBrowser(site: string) {
  const browser = await launchTestBrowser();
  const page = await browser.newPage();
  const opening: number[] = [];
  for (let round = 0; round < 3; round++) {
    await page.goto(`${site}/read`);
    await page.locator("textarea").evaluate((box, value) => Object.assign(box, { value }), prose(20_000));
    await quiet();
    opening.push(
      await timed(() =>
        Promise.all([
          page.locator("form:has(textarea) button").click(),
          page.waitForFunction(() => document.querySelector("[data-gloss]")),
        ]),
      ),
    );
  }
  show("Browser: opening 20,000 words", opening, "ms");
  await quiet();
  // As a string, so that no helper of the TypeScript compiler's is sent to the page with it.
  const { frames, clicks } = await page.evaluate(`(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const clicks = [];
    for (const word of [...document.querySelectorAll("[data-new]")].slice(0, 15)) {
      await frame();
      const [start, was] = [performance.now(), word.hasAttribute("data-new")];
      word.click();
      if (word.hasAttribute("data-new") === was) throw new Error("The click was not shown at once.");
      await null;
      word.getBoundingClientRect();
      clicks.push(performance.now() - start);
      await new Promise((done) => setTimeout(done, 200));
    }
    const frames = [];
    for (let last = await frame(); frames.length < 400; ) {
      scrollBy(0, 60);
      frames.push(-last + (last = await frame()));
    }
    return { frames, clicks };
  })()`);
  show("Browser: a click's script and layout, before the next frame", clicks, "ms", { atMost: 16 });
  show(
    "Browser: frames dropped while scrolling 20,000 words",
    [frames.filter((time) => time > 25).length / 4],
    "%",
    { atMost: 5 },
  );
  await browser.close();
}

export default async function bench() {
  const app = await startApp();
  const learner = visitor(app.url);
  async function open(content: string) {
    // The action's reply carries the page that it leads to.
    const { text } = await learner.submit("openText", { text: content });
    if (!text.includes("data-word")) throw new Error("The text did not open.");
  }
  const times = { legible: [], large: [], lute: [], api: [], apiLarge: [] };
  let terms: string[] = [];
  for (let round = -2; round < options.rounds; round++) {
    const [usual, large] = [prose(5000), prose(50_000)];
    await quiet();
    const legible = await timed(() => open(usual));
    await quiet();
    const lute = options.lute ? await openInLute(usual) : null;
    terms = lute?.terms ?? [];
    const [api, apiLarge] = await repeated(2, async (at) =>
      (await app.post("/api/text", { text: at ? large : usual })).json(),
    );
    const measured = { legible, lute: lute?.time, large: await timed(() => open(large)), api, apiLarge };
    if (round >= 0) for (const [name, time] of Object.entries(measured)) times[name].push(time);
  }
  show("Opening 5,000 pasted words", times.legible, "ms");
  showRatio("  50,000 words over 5,000", times.large, times.legible, { atMost: 10 });
  show("Scoring 5,000 words by the JSON API", times.api, "ms");
  showRatio("  50,000 words over 5,000", times.apiLarge, times.api, { atMost: 10 });

  const words = wordList(100_000 + 2 * CLICKS);
  const learners = [visitor(app.url), visitor(app.url)];
  for (const [model, count] of [
    [learners[0], 100],
    [learners[1], 100_000],
  ]) {
    for (let from = 0; from < count; from += 20_000) {
      const answers = words
        .slice(2 * CLICKS + from, 2 * CLICKS + Math.min(count, from + 20_000))
        .map((word, at) => ({ word, known: from + at < 4000 }));
      await model.send("/api/vocabulary/answers", { method: "POST", body: JSON.stringify({ answers }) });
    }
  }
  const clicks = { few: [], many: [], lute: [] };
  await quiet();
  for (let turn = -CLICKS; turn < CLICKS; turn++) {
    const [lemma, known] = [words[CLICKS + turn], turn % 2 === 0];
    const few = await timed(() => learners[0].click(lemma, known));
    const many = await timed(() => learners[1].click(lemma, known));
    const lute = options.lute && (await timed(() => clickInLute(terms.at(turn), known)));
    if (turn >= 0) for (const [name, time] of Object.entries({ few, many, lute })) clicks[name].push(time);
  }
  show("Saving a click", clicks.few, "ms", { atMost: 50 });
  showRatio("  with 100,000 past answers over 100", clicks.many, clicks.few, { atMost: 1.2 });
  if (options.lute) {
    showRatio("Lute's time over Legible's: opening 5,000 words", times.lute, times.legible, { atLeast: 2 });
    showRatio("Lute's time over Legible's: saving a click", clicks.lute, clicks.few, { atLeast: 2 });
  } else skip("Beside Lute", "give --lute URL");

  await inBrowser(app.url);
  await app.stop();
}
