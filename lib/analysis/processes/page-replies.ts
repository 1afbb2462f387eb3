// What the page process may reply. It handles strangers' files, so its word is checked before anything is stored.
import { z } from "zod";
import { omissionsSchema } from "@/lib/page/omissions";
import type { PageTasks } from "./page-process";
import type { Replies } from "./pool";

// These can hold an item for every word of a book. Looking at each would stall the server.
const longList = z.custom<unknown[]>(Array.isArray);
const longRecord = z.custom<object>((value) => typeof value === "object" && value !== null);
const longMap = z.custom<Map<string, number>>((value) => value instanceof Map);

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const share = z.number().min(0).max(1);
const code = z.string();

const page = z.object({
  title: z.string(),
  text: z.string(),
  prose: z.string(),
  html: z.string(),
  headings: longList,
  figures: z.array(z.object({ url: z.string(), alt: z.string(), caption: z.string() })),
  language: z.string(),
  canonicalUrl: z.string().nullable(),
  type: z.object({ explanatory: share, kind: code }),
  omissions: omissionsSchema.optional(),
});
const profile = z.object({ lemmas: longRecord, words: z.number(), sentenceLength: z.number() });
const extracted = z.object({
  extraction: z.object({
    format: code,
    source: z.string().nullable(),
    needsRendering: z.boolean(),
    forwardsTo: z.string().optional(),
    page: page.nullable(),
    problem: code.nullable(),
  }),
  content: z
    .object({ page, profile, topic: z.object({ counts: longMap, peak: z.number() }), sentences: longList })
    .nullable(),
});
const matches = z.array(
  z.object({ score: z.number(), runs: z.array(z.object({ text: z.string(), lemmas: longList })) }),
);
const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const components = z.array(box.extend({ kind: code }));
const look = z.object({
  layout: z.object({
    components,
    problem: code.nullable(),
    measurements: z.record(z.string(), z.object({ value: z.number(), regions: z.array(box) })),
  }),
  screens: z.array(z.object({ top: z.number(), jpeg: bytes })),
});
const judgement = z.object({
  score: share,
  reasons: z.array(z.object({ code, effect: z.number(), regions: longList })),
  contributions: z.record(z.string(), z.number()),
  heatMaps: z.array(bytes),
});

export const keyTerms = z.array(
  z.object({ text: z.string(), lemmas: z.array(z.string()), weight: z.number(), icon: code.optional() }),
);
const fittedFigure = z.object({
  bytes,
  zoom: share,
  // It is written into SVG.
  ground: z.string().regex(/^rgb\([\d,]+\)$/),
  likeness: z.array(z.number()),
  caption: z.array(z.string()),
});

export const PAGE_REPLIES: Replies<PageTasks> = {
  extract: extracted,
  extractHtml: extracted,
  extractWhole: z.union([page.pick({ title: true, html: true, omissions: true }), code]),
  matchPage: matches,
  keySections: z.array(z.object({ heading: z.string().nullable(), question: longRecord, matches })),
  profileText: profile,
  markUp: z.object({
    text: z.string(),
    words: longList,
    after: z.string(),
    counts: longMap,
    level: code,
    parts: z.number(),
    hasContents: z.boolean(),
  }),
  countSections: z.object({
    sections: z.array(z.object({ title: z.string().nullable(), part: z.int(), from: z.int() })),
    lemmas: longList,
    words: z.custom<Uint32Array>((value) => value instanceof Uint32Array),
  }),
  embeddedPicture: bytes.nullable(),
  textToHtml: z.string(),
  lookAtPdf: z.union([look, code]),
  openSiteZip: z.union([
    z.object({ pages: z.array(z.string()), page: z.string(), files: z.map(z.string(), bytes) }),
    code,
  ]),
  outlineWriting: z.object({ profile, text: z.string(), tokens: longList, sentences: longList }),
  forecastLook: z.object({
    logit: z.number(),
    faults: z.array(z.object({ code, term: z.number(), rise: z.number() })),
  }),
  judgeLook: judgement,
  judgePicture: z.union([
    judgement.extend({ components, preview: bytes, width: z.number(), height: z.number() }),
    code,
  ]),
  keyTermsOf: keyTerms,
  fitFigure: z.union([fittedFigure, z.literal("unreadable"), z.null()]),
  illustrate: bytes,
  warm: z.unknown(),
};
