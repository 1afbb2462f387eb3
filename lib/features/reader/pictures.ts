// The pictures in the reader's texts.
import type { Parts } from "@/lib/features/parts";
import { storedFile } from "@/lib/learners/documents";
import type { Learner } from "@/lib/learners/learners";
import type { Target } from "@/lib/learners/target";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import { showsEmbedded } from "@/lib/page/embedded";
import { Refusal } from "@/lib/refusal";
import { passingCause } from "@/lib/web/failure";
import { briefCache, type ContentOf, hashOfText } from "./content";

const MB = 2 ** 20;

type Picture = { type: string; body: Uint8Array };

export type Pictures = {
  /** A picture of a page, fetched here so that its site learns nothing about who reads it. */
  picture(url: string): Promise<Picture | null>;
  /** A picture inside the target's file, for a learner who may see its text. */
  embeddedPicture(target: Target, ref: string, learner: Learner): Promise<Picture | null>;
};

/** A picture that was put off is not missing, and the browser should ask for it again. */
function nullUnlessPassing(error: unknown): null {
  const cause = passingCause(error);
  if (cause) throw new Refusal(cause, (t) => t.problems[cause], 503);
  return null;
}

export function createPictures({ db, web, analyser }: Parts, contentOf: ContentOf): Pictures {
  const files = briefCache<Buffer>(2 * MAX_UPLOAD_MB * MB, ({ length }) => length + 1024);
  const decoded = briefCache<{ body: Uint8Array | null }>(32 * MB, ({ body }) => (body?.length ?? 0) + 1024);

  return {
    async picture(url) {
      const fetched = await web.fetchAsset(url, url).catch(nullUnlessPassing);
      const type = fetched?.headers["content-type"]?.match(/^image\/[\w.+-]+/i)?.[0];
      return fetched?.status === 200 && type ? { type, body: fetched.body } : null;
    },
    async embeddedPicture(target, ref, learner) {
      const content = await contentOf(target, learner);
      if (typeof content === "string" || !showsEmbedded(content.html, ref)) return null;
      const { document } = content;
      // Two learners' texts can have one id, and other pictures.
      const key = `${document?.learnerId} ${target} ${hashOfText(content)}`;
      const read = async (): Promise<Buffer> =>
        document ? storedFile(db, document) : (await web.fetchPage(target)).body;
      const decode = async (): Promise<{ body: Uint8Array | null }> => ({
        body: await analyser.for(learner.id).pool.run("embeddedPicture", [await files(key, read), ref]),
      });
      const { body } = await decoded(`${key} ${ref}`, decode).catch(() => ({ body: null }));
      return body && { type: "image/webp", body };
    },
  };
}
