import { isUtf8 } from "node:buffer";
import { runningLegible } from "@/lib/features/handover";
import { errorResponse, notFound } from "../../_server/api";
import { admittedContext } from "../../_server/context";

/** A library page keeps its own design, but runs no script and loads nothing from elsewhere. */
const POLICY =
  "sandbox; default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self' data:";

export async function GET(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  try {
    const file = await runningLegible().library.file(pathname.slice(pathname.indexOf("/library/")));
    if (file?.status !== 200) throw notFound();
    const type = file.headers["content-type"] as string;
    // A sandboxed page sends no cookies when it asks for its styles and pictures.
    if (!/^(image|font)\/|^text\/css/.test(type)) await admittedContext();
    return new Response(new Uint8Array(file.body), {
      headers: {
        "content-type": type.startsWith("text/") && isUtf8(file.body) ? `${type}; charset=utf-8` : type,
        // Browsers show a PDF in a viewer of their own, which a sandbox would stop.
        "content-security-policy": type === "application/pdf" ? "script-src 'none'" : POLICY,
        "cache-control": "private, max-age=60",
      },
    });
  } catch (error) {
    return errorResponse(error);
  }
}
