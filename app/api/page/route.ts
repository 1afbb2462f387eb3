import { pageJson } from "@/lib/features/search/json";
import { pageOptions } from "@/lib/features/search/request";
import { checked, pageAddress, singleValues } from "@/lib/input";
import { paramsOf, pictureUrlFor, route } from "../../_server/api";

export const GET = route(async (context, request) => {
  const { legible, learner } = context;
  const params = singleValues(paramsOf(request));
  const url = pageAddress(params.url);
  const page = await legible.search.page(learner, { url, ...checked(pageOptions, params) }, request.signal);
  const link = pictureUrlFor(context, request);
  const { analysis, thumbnail } = page;
  const own = analysis && thumbnail ? { source: thumbnail.source, url: link(analysis, thumbnail) } : null;
  return pageJson(page, link, own);
});
