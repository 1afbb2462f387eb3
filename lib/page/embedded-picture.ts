import { zipPicture } from "./epub/picture";

/** The picture that `ref` names in a PDF or a zip, as a WebP. Null if there is none, or it cannot be decoded. */
export async function embeddedPicture(body: Uint8Array, ref: string): Promise<Uint8Array | null> {
  const isZip = Buffer.from(body.subarray(0, 2)).toString() === "PK";
  const draw = isZip ? zipPicture : (await import("./pdf/picture")).pdfPicture;
  return draw(body, ref).catch(() => null);
}
