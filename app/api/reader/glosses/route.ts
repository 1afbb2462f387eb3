import { checked } from "@/lib/input";
import { occurrences } from "@/lib/reader/requests";
import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ views }, request) =>
  checked(occurrences, await jsonBody(request)).map(views.glosser.gloss),
);
