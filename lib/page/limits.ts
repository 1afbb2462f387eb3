/** Past these a document is refused as "too-complex", except that a PDF is scored by its first pages. */
export const LIMITS = {
  /** Browsers stop nesting at the same depth. */
  depth: 512,
  elements: 120_000,
  attributesPerElement: 500,
  pdfPages: 50,
  wholePdfPages: 1500,
  pdfMemoryBytes: 768 * 2 ** 20,
  epubUnpackedBytes: 20_000_000,
} as const;

export class TooComplex extends Error {}

export function checkElements(count: number): void {
  if (count > LIMITS.elements) throw new TooComplex("The document has too many elements.");
}
