/** Past these a document is refused as "too-complex", except that a PDF is scored by its first pages. */
export const LIMITS = {
  /** Browsers stop nesting at the same depth. */
  depth: 512,
  elements: 120_000,
  attributesPerElement: 500,
  pdfPages: 50,
  /** A PDF is read up to the first of these three. A part is a stretch of a line, or a thing that is drawn. */
  wholePdfPages: 5000,
  pdfCharacters: 6_000_000,
  pdfParts: 1_000_000,
  /** A page with more is shown as a picture. */
  pdfPageCharacters: 100_000,
  pdfPagePieces: 3000,
  /** A page is drawn only if its sides, in points, lie between these, and its bitmaps have no more pixels than this. */
  pdfPageSides: [72, 14_400],
  pdfPagePixels: 150_000_000,
  /** Of the processor's time, for one screen or one figure. */
  pdfDrawingMs: 4000,
  pdfMemoryBytes: 768 * 2 ** 20,
  epubUnpackedBytes: 20_000_000,
  /** Of a book's HTML. A longer book is read up to here. */
  epubCharacters: 7_900_000,
  zipFiles: 20_000,
  /** A picture in a zip that is past these is left out. */
  pictureBytes: 30_000_000,
  picturePixels: 100_000_000,
  allPictureBytes: 300_000_000,
  markdownDepth: 100,
  /** Of the parts that hold a Word file's text and styles. */
  wordUnpackedBytes: 30_000_000,
  wordElements: 400_000,
} as const;

export class TooComplex extends Error {}

/** The file has DRM. */
export class Locked extends Error {}

/** The file is sound, but its text cannot be had. */
export class UnreadablePdf extends Error {
  constructor(readonly problem: "password" | "scanned") {
    super(`The PDF cannot be read: ${problem}.`);
  }
}

export function checkElements(count: number): void {
  if (count > LIMITS.elements) throw new TooComplex("The document has too many elements.");
}
