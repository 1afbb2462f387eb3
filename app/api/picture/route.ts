import { pageAddress } from "@/lib/input";
import { notFound, paramsOf, route } from "../../_server/api";

export const GET = route(async ({ legible }, request) => {
  const url = pageAddress(paramsOf(request).url);
  const picture = await legible.reader.picture(url);
  if (!picture) throw notFound();
  return new Response(new Uint8Array(picture.body), {
    headers: {
      "content-type": picture.type,
      "cache-control": "private, max-age=86400",
      // An SVG opened by itself could otherwise run scripts.
      "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    },
  });
});
