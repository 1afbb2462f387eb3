// The reader's pictures come through here, so that a site learns nothing about who reads it.
import { pageAddress } from "@/lib/input";
import { notFound, paramsOf, route } from "../../_server/api";

export const GET = route(async ({ app }, request) => {
  const url = pageAddress(paramsOf(request).url);
  const fetched = await app.web.fetchAsset(url, url).catch(() => null);
  const type = fetched?.headers["content-type"]?.match(/^image\/[\w.+-]+/i)?.[0];
  if (fetched?.status !== 200 || !type) throw notFound();
  return new Response(new Uint8Array(fetched.body), {
    headers: {
      "content-type": type,
      "cache-control": "private, max-age=86400",
      // An SVG opened by itself could otherwise run scripts.
      "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    },
  });
});
