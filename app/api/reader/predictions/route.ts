import { lemmas } from "@/lib/features/reader/requests";
import { checked } from "@/lib/input";
import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) =>
  legible.reader.probabilities(learner, checked(lemmas, await jsonBody(request))),
);
