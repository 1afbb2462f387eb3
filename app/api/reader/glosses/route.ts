import { occurrences } from "@/lib/features/reader/requests";
import { checked } from "@/lib/input";
import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) =>
  checked(occurrences, await jsonBody(request)).map(legible.reader.glosser(learner).gloss),
);
