import { zipPicture } from "./epub/picture";
import { pdfPicture } from "./pdf/picture";

/** The picture that `ref` names in a PDF or a zip, as a WebP. Null if there is none, or it cannot be decoded. */
export function embeddedPicture(body: Uint8Array, ref: string): Promise<Uint8Array | null> {
  const isZip = Buffer.from(body.subarray(0, 2)).toString() === "PK";
  return (isZip ? zipPicture : pdfPicture)(body, ref).catch(() => null);
}
