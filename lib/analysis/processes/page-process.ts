// The child process that reads pages, scores their looks and makes their pictures.
import sharp from "sharp";
import workerpool from "workerpool";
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

const WARM_UP_TEXT = "Plants use the light of the sun to make their own food from water and air.";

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
  async warm(): Promise<void> {
    tasks.readHtml(`<p>${WARM_UP_TEXT}`, "https://example.org/");
    const drawn = await illustrate({ title: "Plants", about: WARM_UP_TEXT, seed: "" });
    await judgePicture(await sharp(drawn).jpeg().toBuffer());
  },
};
export type PageTasks = typeof tasks;

// There is one of these processes for each core, and no picture is decoded twice.
sharp.concurrency(1);
sharp.cache(false);
workerpool.worker(tasks);
