import { searchJson } from "@/lib/results/json";
import { searchRequest } from "@/lib/results/request";
import { lastOf } from "@/lib/updates";
import { paramsOf, pictureUrlFor, route } from "../../_server/api";

export const GET = route(async (visit, request) => {
  visit.app.pipeline.warm();
  const updates = visit.app.search(searchRequest(paramsOf(request)), visit.reader, {
    signal: request.signal,
    lastOnly: true,
  });
  return searchJson(await lastOf(updates), pictureUrlFor(visit, request));
});
