import { searchJson } from "@/lib/features/search/json";
import { searchRequest } from "@/lib/features/search/request";
import { paramsOf, pictureUrlFor, route } from "../../_server/api";

export const GET = route(async (context, request) => {
  const { search } = context.legible;
  search.warm();
  const results = await search.complete(context.learner, searchRequest(paramsOf(request)), request.signal);
  return searchJson(results, pictureUrlFor(context, request));
});
