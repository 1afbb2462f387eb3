import { checked } from "@/lib/input";
import { occurrence } from "@/lib/reader/requests";
import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ views }, request) =>
  views.glosser.entry(checked(occurrence, await jsonBody(request))),
);
