import { z } from "zod";
import { EXPORT_FORMATS, WORD_STATUSES } from "@/lib/features/words/client";
import { checked } from "@/lib/input";
import { paramsOf, route } from "../../../_server/api";

const options = z.object({
  format: z.enum(EXPORT_FORMATS).default("json"),
  status: z.enum(WORD_STATUSES).optional(),
});

const FILES = {
  json: { name: "legible.json", type: "application/json" },
  csv: { name: "legible-words.csv", type: "text/csv" },
  anki: { name: "legible-anki.txt", type: "text/plain" },
  lute: { name: "legible-lute.csv", type: "text/csv" },
};

export const GET = route(async ({ legible, learner }, request) => {
  const { format, status } = checked(options, paramsOf(request));
  return new Response(await legible.words.transfer.export(learner, format, status), {
    headers: {
      "content-type": `${FILES[format].type}; charset=utf-8`,
      "content-disposition": `attachment; filename="${FILES[format].name}"`,
      "cache-control": "no-store",
    },
  });
});
