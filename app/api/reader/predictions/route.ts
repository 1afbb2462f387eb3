import { checked } from "@/lib/input";
import { lemmas } from "@/lib/reader/requests";
import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ views }, request) =>
  views.probabilities(checked(lemmas, await jsonBody(request))),
);
