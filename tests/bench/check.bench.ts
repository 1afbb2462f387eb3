// Checking a page, a text, a screenshot and a PDF, through the site and the command line.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { runCommand, scratchFolder, startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { article } from "../support/site";
import { visitor } from "../support/visitor";
import { prose } from "./inputs";
import { afterQuiet, inRounds, show, showRatio } from "./measure";

const WORDS = 1000;
/** Small, faint and wide, so that three changes are tried on it. */
const POOR = "<style>body { font: 11px/1.1 serif; color: #999 }</style>";
const pageOf = (words: number) =>
  article(`<p>${prose(words).replaceAll("\n\n", "</p><p>")}</p>`, "News", POOR);

export default async function bench() {
  const app = await startApp();
  const author = visitor(app.url);
  const browser = await launchTestBrowser();
  const tab = await browser.newPage({ viewport: VIEWPORT });
  async function check(fields) {
    const { ok, text } = await author.submit("checkPage", fields);
    if (!ok || !text.includes('"problem":null')) throw new Error(`It was not checked: ${text.slice(-300)}`);
  }
  const checkFile = (name: string, content) =>
    afterQuiet(() => check({ source: "file", file: new File([content], name) }));

  async function everyKind(words: number) {
    const [html, text] = [pageOf(words), prose(words)];
    await tab.setContent(html);
    return {
      "a poor page, with its changes tried": await checkFile("page.html", html),
      "pasted text, with easier words": await afterQuiet(() => check({ source: "text", text })),
      "a screenshot of the whole page": await checkFile("page.png", await tab.screenshot({ fullPage: true })),
      "a PDF": await checkFile("page.pdf", await tab.pdf()),
    };
  }
  const [usual, large] = [
    await inRounds(() => everyKind(WORDS)),
    await inRounds(() => everyKind(10 * WORDS)),
  ];
  for (const kind of Object.keys(usual)) {
    show(`Checking ${kind}, of 1,000 words`, usual[kind], "ms");
    showRatio("  10,000 words over 1,000", large[kind], usual[kind], { atMost: 10 });
  }
  await Promise.all([browser.close(), app.stop()]);

  const file = join(scratchFolder(), "page.html");
  writeFileSync(file, pageOf(WORDS));
  show("Command line: the poor page", [await afterQuiet(() => runCommand(["analyze", file]))], "ms");
}
