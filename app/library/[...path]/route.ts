import { isUtf8 } from "node:buffer";
import { runningLegible } from "@/lib/features/handover";
import { fileRoute, notFound } from "../../_server/api";

/**
 * A library page keeps its own design, but runs no script, sends no form and loads nothing from elsewhere.
 * It keeps its origin, so that its styles and pictures are asked for with the learner's cookies.
 */
const POLICY =
  "sandbox allow-same-origin; default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:";

export const GET = fileRoute(async (request) => {
  const { pathname } = new URL(request.url);
  const file = await runningLegible().library.file(pathname.slice(pathname.indexOf("/library/")));
  if (file?.status !== 200) throw notFound();
  // Firefox would download Markdown and not show it.
  const type = (file.headers["content-type"] as string).replace("text/markdown", "text/plain");
  return new Response(new Uint8Array(file.body), {
    headers: {
      "content-type": type.startsWith("text/") && isUtf8(file.body) ? `${type}; charset=utf-8` : type,
      // Browsers show a PDF in a viewer of their own, which a sandbox would stop.
      "content-security-policy": type === "application/pdf" ? "script-src 'none'" : POLICY,
      "cache-control": "private, max-age=60",
    },
  });
});
