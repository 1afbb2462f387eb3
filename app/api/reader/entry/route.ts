import { occurrence } from "@/lib/features/reader/requests";
import { checked } from "@/lib/input";
import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) =>
  legible.reader.glosser(learner).entry(checked(occurrence, await jsonBody(request))),
);
