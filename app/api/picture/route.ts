import { urlOf } from "@/lib/features/reader/client";
import { targetSchema } from "@/lib/features/reader/requests";
import { checked, pageAddress, shortText } from "@/lib/input";
import { notFound, paramsOf, route } from "../../_server/api";

/** `url` is a picture's own address. `in` and `ref` name one inside a file. */
export const GET = route(async ({ legible, learner }, request) => {
  const params = paramsOf(request);
  const target = params.in && checked(targetSchema, params.in);
  const picture = await (target
    ? legible.reader.embeddedPicture(target, checked(shortText(3000), params.ref), learner)
    : legible.reader.picture(pageAddress(params.url)));
  if (!picture) throw notFound();
  return new Response(new Uint8Array(picture.body), {
    headers: {
      "content-type": picture.type,
      // The next person at this computer must not find a learner's own pictures in the browser.
      "cache-control": target && !urlOf(target) ? "no-store" : `private, max-age=${target ? 600 : 86_400}`,
      // An SVG opened by itself could otherwise run scripts.
      "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    },
  });
});
