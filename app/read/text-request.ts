import { documentTarget, linkTarget } from "@/lib/features/reader/client";
import { checked, pageAddress, shortText, vocabularySizeSchema, wholeNumber } from "@/lib/input";
import type { RequestContext } from "../_server/context";

export type TextParams = Partial<Record<string, string>>;
export type TextRequest = { target: string; part?: number; vocabulary?: number; isShort: boolean };

export const namesText = ({ url, document, link }: TextParams): boolean => Boolean(url || document || link);

/** The text that an address of the reader or of a handout names. */
export async function textRequestOf(
  { legible, learner }: RequestContext,
  { url, document, link, part, vocabulary, short }: TextParams,
): Promise<TextRequest> {
  const name = shortText(100);
  const target = document
    ? documentTarget(checked(name, document))
    : link
      ? linkTarget(checked(name, link))
      : await legible.library.follow(pageAddress(url), learner);
  return {
    target,
    part: checked(wholeNumber(1, 10_000).optional(), part),
    vocabulary: checked(vocabularySizeSchema.optional(), vocabulary),
    isShort: Boolean(short),
  };
}
