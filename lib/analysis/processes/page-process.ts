// The child process that reads pages, scores their looks and makes their pictures.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import workerpool from "workerpool";
import { countSections, mainHeadings, markUp } from "@/lib/gloss/markup";
import { outlineWriting } from "@/lib/gloss/writing-outline";
import { type CrossEncoder, loadCrossEncoder } from "@/lib/inference/cross-encoder";
import { textToHtml } from "@/lib/page/article";
import { extractDocument, extractHtml } from "@/lib/page/document";
import { embeddedPicture } from "@/lib/page/embedded-picture";
import { parseHtml } from "@/lib/page/parse";
import { unwrapText } from "@/lib/page/plain-text";
import { linesOf } from "@/lib/page/prose";
import { openSiteZip } from "@/lib/page/site-zip";
import type { Extraction } from "@/lib/page/types";
import { keySections } from "@/lib/passages/key-passages";
import { matchPage, type PageToMatch } from "@/lib/passages/match";
import { type Question, questionOf } from "@/lib/passages/question";
import { SAMPLES_FOLDER } from "@/lib/paths";
import { lowerPriority } from "@/lib/priority";
import { fitFigure } from "@/lib/thumbnail/figure/fit";
import { illustrate } from "@/lib/thumbnail/illustration/illustrate";
import { keyTermsOf } from "@/lib/thumbnail/key-terms";
import { forecastLook } from "@/lib/visibility/forecast";
import { judgeLook } from "@/lib/visibility/judge";
import type { PictureJudgement } from "@/lib/visibility/judge-picture";
import { PictureError } from "@/lib/visibility/picture";
import { withUnmeasured } from "@/lib/visibility/unmeasured";
import { profileText } from "@/lib/vocabulary/profile";
import { documentsIn } from "@/lib/web/folder";
import { contentOf, type PageContent } from "../content";

export type ExtractedPage = { extraction: Extraction; content: PageContent | null };

function withContent(extraction: Extraction): ExtractedPage {
  const { page } = extraction;
  return {
    extraction,
    content: page && contentOf(page),
  };
}

export type JudgedPicture = PictureJudgement & { preview: Uint8Array; width: number; height: number };

async function judgeScreenshot(bytes: Uint8Array): Promise<JudgedPicture> {
  const judged = await (await import("@/lib/visibility/judge-picture")).judgePicture(bytes);
  const picture = sharp(bytes, { autoOrient: true });
  const { width, height } = (await picture.metadata()).autoOrient;
  const preview = await picture
    .resize(800, 8000, { fit: "inside" })
    .flatten({ background: "#fff" })
    .jpeg()
    .toBuffer();
  return { ...judged, preview, width, height };
}

let crossEncoder: Promise<CrossEncoder> | undefined;

/** Without a folder, the model is not on disk yet. */
async function crossEncoderIn(modelsFolder: string | null): Promise<CrossEncoder | null> {
  if (!modelsFolder) return null;
  crossEncoder ??= loadCrossEncoder(modelsFolder);
  return crossEncoder;
}

const tasks = {
  extract: async (document: Parameters<typeof extractDocument>[0]) =>
    withContent(await extractDocument(document)),
  extractHtml: (html: string, url: string) => withContent(extractHtml(html, url)),
  async extractWhole(document: Parameters<typeof extractDocument>[0]) {
    const { page, problem } = await extractDocument({ ...document, whole: true });
    return page ? { title: page.title, html: page.html, omissions: page.omissions } : problem;
  },
  matchPage: async (question: Question, page: PageToMatch, modelsFolder: string | null) =>
    matchPage(question, page, await crossEncoderIn(modelsFolder)),
  keySections: async (title: string, html: string, modelsFolder: string | null) =>
    keySections(title, linesOf(parseHtml(html)), mainHeadings(html), await crossEncoderIn(modelsFolder)),
  profileText: (text: string) => profileText(unwrapText(text)),
  markUp,
  countSections,
  embeddedPicture,
  textToHtml,
  lookAtPdf: async (file: Uint8Array) => (await import("@/lib/visibility/pdf")).lookAtPdf(file),
  openSiteZip,
  outlineWriting,
  forecastLook,
  judgeLook,
  judgePicture: (bytes: Uint8Array) =>
    judgeScreenshot(bytes).catch((error) =>
      error instanceof PictureError ? error.code : Promise.reject(error),
    ),
  keyTermsOf,
  fitFigure,
  illustrate,
  /** Loads the models, and runs the code once on a sample page so that it is compiled before a learner waits. */
  async warm(turn: number): Promise<void> {
    const samples = await documentsIn(SAMPLES_FOLDER);
    const html = await readFile(join(SAMPLES_FOLDER, samples[turn % samples.length] as string), "utf8");
    const { page, sentences = [] } = tasks.extractHtml(html, "https://example.org/").content ?? {};
    if (page) await tasks.matchPage(questionOf(page.title.split(" ")[0] ?? ""), { ...page, sentences }, null);
    markUp(page?.html ?? "", 1);
    const drawn = await illustrate({ terms: page ? keyTermsOf(page).slice(0, 3) : [], look: turn });
    await fitFigure(drawn, "");
    await judgeLook({
      layout: { components: [], height: 0, problem: null, measurements: withUnmeasured({}) },
      screens: [{ top: 0, jpeg: await sharp(drawn).jpeg().toBuffer() }],
    });
  },
};
export type PageTasks = typeof tasks;

// There is one of these processes for each core, and no picture is decoded twice.
sharp.concurrency(1);
sharp.cache(false);
lowerPriority(0, 5);
workerpool.worker(tasks);
