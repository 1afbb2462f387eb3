import { checked, pageAddress, singleValues } from "@/lib/input";
import { pageJson } from "@/lib/results/json";
import { pageOptions } from "@/lib/results/request";
import { paramsOf, pictureUrlFor, route } from "../../_server/api";

export const GET = route(async (visit, request) => {
  const { app, reader, views } = visit;
  const params = singleValues(paramsOf(request));
  const url = pageAddress(params.url);
  const { until, vocabulary } = checked(pageOptions, params);
  const analysis = await app.pages.analyse(url, until, { asker: reader.id, signal: request.signal });
  return pageJson(views.seen(url, analysis, vocabulary), pictureUrlFor(visit, request));
});
