// The pictures in the reader's texts.
import type { Parts } from "@/lib/features/parts";

type Picture = { type: string; body: Uint8Array };

export type Pictures = {
  /** A picture of a page, fetched here so that its site learns nothing about who reads it. */
  picture(url: string): Promise<Picture | null>;
};

export function createPictures({ web }: Parts): Pictures {
  return {
    async picture(url) {
      const fetched = await web.fetchAsset(url, url).catch(() => null);
      const type = fetched?.headers["content-type"]?.match(/^image\/[\w.+-]+/i)?.[0];
      return fetched?.status === 200 && type ? { type, body: fetched.body } : null;
    },
  };
}
