// Takes in a request's body before the site sees it, so that no body, chunked or not, can pass its limit.
import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "@/lib/refusal";
import { MAX_JSON_MB, MAX_UPLOAD_MB } from "./limits";

const MB = 2 ** 20;
/** What all bodies being handled may hold together. Clicks and other small ones are let through regardless. */
const ALL_BODIES_BYTES = 250 * MB;
const SMALL_BYTES = MB / 4;

/** Must be called before the body starts to arrive. Resolves when it all has, and leaves it unread. */
export function createReceiver(): (
  request: IncomingMessage,
  response: ServerResponse,
  isApi: boolean,
) => Promise<void> {
  let held = 0;
  return (request, response, isApi) =>
    new Promise((resolve, reject) => {
      const megabytes = isApi ? MAX_JSON_MB : MAX_UPLOAD_MB;
      // A form's other fields come with its file.
      const limit = (isApi ? megabytes : megabytes + 1) * MB;
      const tooLarge = (): Refusal => new Refusal("too-large", (t) => t.errors.tooLarge(megabytes), 413);
      if (Number(request.headers["content-length"]) > limit) return reject(tooLarge());

      const push = request.push.bind(request);
      let size = 0;
      const refuse = (refusal: Refusal): void => {
        request.push = push;
        reject(refusal);
      };
      response.once("close", () => {
        held -= size;
        if (!request.complete) refuse(new Refusal("cancelled", "The request was cancelled.", 408));
      });
      // Node hands over each piece here. Answering true keeps them coming while nobody reads.
      request.push = (chunk: Buffer | null) => {
        size += chunk?.length ?? 0;
        held += chunk?.length ?? 0;
        push(chunk);
        if (chunk === null) resolve();
        else if (size > limit) refuse(tooLarge());
        else if (size > SMALL_BYTES && held > ALL_BODIES_BYTES)
          refuse(new Refusal("busy", (t) => t.problems.busy, 503));
        return true;
      };
    });
}
