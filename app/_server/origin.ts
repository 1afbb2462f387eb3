import { runningLegible } from "@/lib/features/handover";

/** The site's address as this learner sees it. The server has checked and set both headers. */
export const siteFor = (headers: Headers): string =>
  `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}${runningLegible().basePath}`;
