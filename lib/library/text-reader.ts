import type { Pages } from "@/lib/results/pages";
import type { ReadText } from "./library";

export const textReader =
  (pages: Pages): ReadText =>
  async (url, file) => {
    const source = file
      ? { name: url, body: file.body, contentType: file.headers["content-type"] ?? "" }
      : url;
    const { read } = await pages.check(source, "text");
    return read.content?.page ?? read.problem ?? "no-text";
  };
