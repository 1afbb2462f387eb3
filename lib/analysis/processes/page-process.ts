// The child process that reads pages, scores their looks and makes their pictures.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import workerpool from "workerpool";
import { markUp } from "@/lib/gloss/markup";
import { textToHtml } from "@/lib/page/article";
import { extractDocument, extractHtml } from "@/lib/page/document";
import type { Extraction } from "@/lib/page/types";
import { SAMPLES_FOLDER } from "@/lib/paths";
import { lowerPriority } from "@/lib/priority";
import { topicOf } from "@/lib/ranking/topic";
import { illustrate } from "@/lib/thumbnail/illustration/illustrate";
import { resizePicture } from "@/lib/thumbnail/resize";
import { type Judgement, judgeLook, judgePicture, PictureError } from "@/lib/visibility/judge";
import { profileText } from "@/lib/vocabulary/profile";
import { documentsIn } from "@/lib/web/folder";
import type { PageContent } from "../analysis";

export type ExtractedPage = { extraction: Extraction; content: PageContent | null };

function withContent(extraction: Extraction): ExtractedPage {
  const { page } = extraction;
  return {
    extraction,
    content: page && { page, profile: profileText(page.prose), topic: topicOf(page.text) },
  };
}

export type JudgedPicture = Judgement & { preview: Uint8Array; width: number; height: number };

async function judgeScreenshot(bytes: Uint8Array): Promise<JudgedPicture> {
  const judged = await judgePicture(bytes);
  const picture = sharp(bytes, { autoOrient: true });
  const { width, height } = (await picture.metadata()).autoOrient;
  const preview = await picture
    .resize(800, 8000, { fit: "inside" })
    .flatten({ background: "#fff" })
    .jpeg()
    .toBuffer();
  return { ...judged, preview, width, height };
}

const tasks = {
  extract: async (document: Parameters<typeof extractDocument>[0]) =>
    withContent(await extractDocument(document)),
  extractHtml: (html: string, url: string) => withContent(extractHtml(html, url)),
  async extractWhole(document: Parameters<typeof extractDocument>[0]) {
    const { page, problem } = await extractDocument({ ...document, whole: true });
    return page ? { title: page.title, html: page.html } : problem;
  },
  profileText,
  markUp,
  textToHtml,
  judgeLook,
  judgePicture: (bytes: Uint8Array) =>
    judgeScreenshot(bytes).catch((error) =>
      error instanceof PictureError ? error.code : Promise.reject(error),
    ),
  resizePicture,
  illustrate,
  /** Loads the models, and runs the code once on a sample page so that it is compiled before a learner waits. */
  async warm(turn: number): Promise<void> {
    const samples = await documentsIn(SAMPLES_FOLDER);
    const html = await readFile(join(SAMPLES_FOLDER, samples[turn % samples.length] as string), "utf8");
    const page = tasks.extractHtml(html, "https://example.org/").content?.page;
    markUp(page?.html ?? "", 1);
    const drawn = await illustrate({ title: page?.title ?? "", about: "", seed: "" });
    await judgePicture(await sharp(drawn).jpeg().toBuffer());
  },
};
export type PageTasks = typeof tasks;

// There is one of these processes for each core, and no picture is decoded twice.
sharp.concurrency(1);
sharp.cache(false);
lowerPriority(0, 5);
workerpool.worker(tasks);
