// Reads a request's body before the site sees it, so that no body, chunked or not, can pass its limit.

import { IncomingMessage, type ServerResponse } from "node:http";
import { finished } from "node:stream";
import { MAX_JSON_MB, MAX_UPLOAD_MB } from "@/lib/limits";
import { Refusal } from "@/lib/refusal";

const MB = 2 ** 20;
/** What all bodies being handled may hold together. Clicks and other small ones are let through regardless. */
const ALL_BODIES_BYTES = 250 * MB;
const SMALL_BYTES = MB / 4;

export type BodyReader = (
  request: IncomingMessage,
  response: ServerResponse,
  isApi: boolean,
) => Promise<Buffer>;

export function createBodyReader(): BodyReader {
  let held = 0;
  return async (request, response, isApi) => {
    const megabytes = isApi ? MAX_JSON_MB : MAX_UPLOAD_MB;
    // A form's other fields come with its file.
    const limit = (isApi ? megabytes : megabytes + 1) * MB;
    const tooLarge = (): Refusal => new Refusal("too-large", (t) => t.errors.tooLarge(megabytes), 413);
    if (Number(request.headers["content-length"]) > limit) throw tooLarge();

    const chunks: Buffer[] = [];
    let size = 0;
    try {
      // The connection must outlive a refusal, so that the client can read it.
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        size += chunk.length;
        held += chunk.length;
        chunks.push(chunk);
        if (size > limit) throw tooLarge();
        if (size > SMALL_BYTES && held > ALL_BODIES_BYTES)
          throw new Refusal("busy", (t) => t.problems.busy, 503);
      }
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("cancelled", "The request was cancelled.", 408);
    } finally {
      finished(response, () => {
        held -= size;
      });
    }
    return Buffer.concat(chunks);
  };
}

/** A stream can be read once, so the site gets a copy of the request with its body unread. */
export function withBody(request: IncomingMessage, body: Buffer): IncomingMessage {
  const { socket, method, url, headers, rawHeaders, httpVersion } = request;
  const copy = new IncomingMessage(socket);
  Object.assign(copy, { method, url, headers, rawHeaders, httpVersion, complete: true });
  copy.push(body);
  copy.push(null);
  return copy;
}
