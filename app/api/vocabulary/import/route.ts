import { cookies } from "next/headers";
import { z } from "zod";
import { GUEST_COOKIE } from "@/lib/features/handover";
import { checked, shortText } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import { paramsOf, route } from "../../../_server/api";

const own = z.object({ name: shortText(200).default("API"), preview: z.stringbool().default(false) });

export const POST = route(async ({ legible, learner, account }, request) => {
  const { searchParams } = new URL(request.url);
  const params = paramsOf(request);
  const { name, preview } = checked(own, params);
  const options = {
    ...params,
    column: searchParams.getAll("column"),
    noteColumn: searchParams.getAll("noteColumn"),
  };
  const file = { name, options, body: Buffer.from(await request.arrayBuffer()) };
  if (preview) return legible.words.transfer.preview(learner, file);
  // The words would go to a guest whom nobody could reach again.
  if (!account && !(await cookies()).has(GUEST_COOKIE))
    throw new Refusal(
      "no-cookie",
      "Send a learner's cookie. A request for any page sets a new guest's.",
      403,
    );
  return { changed: await legible.words.transfer.apply(learner, file) };
});
