import { runningLegible } from "@/lib/features/handover";
import { errorResponse, notFound } from "../../../_server/api";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ key: string; name: string }> },
): Promise<Response> {
  const { key, name } = await params;
  const picture = await runningLegible().search.picture(key, name);
  if (!picture) return errorResponse(notFound());
  return new Response(new Uint8Array(picture.bytes), {
    headers: {
      "content-type": `image/${name.split(".")[1]}`,
      "cache-control": "private, max-age=31536000, immutable",
    },
  });
}
