import { runningLegible } from "@/lib/features/handover";
import { fileRoute, notFound } from "../../../_server/api";

export const GET = fileRoute<{ params: Promise<{ key: string; name: string }> }>(
  async (_request, { params }) => {
    const { key, name } = await params;
    const picture = await runningLegible().search.picture(key, name);
    if (!picture) throw notFound();
    return new Response(new Uint8Array(picture.bytes), {
      headers: {
        "content-type": name.endsWith(".svg") ? "image/svg+xml" : `image/${name.split(".")[1]}`,
        "cache-control": "private, max-age=31536000, immutable",
      },
    });
  },
);
