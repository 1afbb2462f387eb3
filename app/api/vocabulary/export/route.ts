import { z } from "zod";
import { checked } from "@/lib/input";
import { WORD_STATUSES } from "@/lib/learners/statuses";
import { writeAnki, writeCsv } from "@/lib/vocabulary/lists/write";
import { paramsOf, route } from "../../../_server/api";

const options = z.object({
  format: z.enum(["json", "csv", "anki"]).default("json"),
  status: z.enum(WORD_STATUSES).optional(),
});

const download = (name: string, type: string, text: string): Response =>
  new Response(text, {
    headers: {
      "content-type": `${type}; charset=utf-8`,
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store",
    },
  });

export const GET = route(async ({ app, reader, views }, request) => {
  const { format, status } = checked(options, paramsOf(request));
  if (format === "json")
    return download("legible.json", "application/json", JSON.stringify(await views.archive()));
  const words = await views.words((await app.words.find(reader, { search: "", status })).lemmas);
  return format === "csv"
    ? download("legible-words.csv", "text/csv", writeCsv(words))
    : download("legible-anki.txt", "text/plain", writeAnki(words));
});
