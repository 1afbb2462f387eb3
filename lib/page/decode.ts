import { isAscii, isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";

/** The encoding that a browser would use: byte-order mark, then header, then `<meta>`, then the default. */
export function encodingOf(body: Uint8Array, contentType: string, isHtml = true): string {
  return sniffEncoding(body, {
    xml: !isHtml,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    defaultEncoding: isUtf8(body) && !isAscii(body) ? "UTF-8" : "windows-1252",
  });
}

export function decode(body: Uint8Array, contentType: string): string {
  return legacyHookDecode(body, encodingOf(body, contentType));
}

/** For a file that is not HTML, in which a `<meta>` is only text. */
export function decodeText(body: Uint8Array, contentType: string): string {
  return legacyHookDecode(body, encodingOf(body, contentType, false));
}
