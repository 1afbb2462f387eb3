// The child process that reads pages, scores their looks and makes their pictures.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import workerpool from "workerpool";
import { SAMPLES } from "@/lib/library/files";
import { pagesIn } from "@/lib/library/folder";
import { giveWay } from "@/lib/niceness";
import { textToHtml } from "@/lib/page/article";
import { readDocument, readHtml } from "@/lib/page/read";
import type { Reading } from "@/lib/page/types";
import { topicOf } from "@/lib/ranking/topic";
import { markUp } from "@/lib/reader/markup";
import { illustrate } from "@/lib/thumbnail/illustration/illustrate";
import { resizePicture } from "@/lib/thumbnail/resize";
import { type Judgement, judgeLook, judgePicture, PictureError } from "@/lib/visibility/judge";
import { profileText } from "@/lib/vocabulary/profile";
import type { Locale } from "@/messages";
import type { PageContent } from "../analysis";

export type PageReading = { reading: Reading; content: PageContent | null };

function withContent(reading: Reading): PageReading {
  const { page } = reading;
  return { reading, content: page && { page, profile: profileText(page.prose), topic: topicOf(page.text) } };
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
  read: async (document: Parameters<typeof readDocument>[0]) => withContent(await readDocument(document)),
  readHtml: (html: string, url: string) => withContent(readHtml(html, url)),
  async readWhole(document: Parameters<typeof readDocument>[0]) {
    const { page, problem } = await readDocument({ ...document, whole: true });
    return page ? { title: page.title, html: page.html } : problem;
  },
  profileText,
  markUp,
  textToHtml,
  // Its libraries are large, and most of these processes never need them.
  readImportable: async (bytes: Uint8Array, locale: Locale) =>
    (await import("@/lib/learners/importable")).readImportable(bytes, locale),
  judgeLook,
  judgePicture: (bytes: Uint8Array) =>
    judgeScreenshot(bytes).catch((error) =>
      error instanceof PictureError ? error.code : Promise.reject(error),
    ),
  resizePicture,
  illustrate,
  /** Loads the models, and runs the code once on a sample page so that it is compiled before a reader waits. */
  async warm(turn: number): Promise<void> {
    const samples = await pagesIn(SAMPLES.location);
    const html = await readFile(join(SAMPLES.location, samples[turn % samples.length] as string), "utf8");
    const page = tasks.readHtml(html, "https://example.org/").content?.page;
    markUp(page?.html ?? "", 1);
    const drawn = await illustrate({ title: page?.title ?? "", about: "", seed: "" });
    await judgePicture(await sharp(drawn).jpeg().toBuffer());
  },
};
export type PageTasks = typeof tasks;

// There is one of these processes for each core, and no picture is decoded twice.
sharp.concurrency(1);
sharp.cache(false);
giveWay(0, 5);
workerpool.worker(tasks);
