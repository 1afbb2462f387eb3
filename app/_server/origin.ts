import { legible } from "@/lib/server/shared";

/** The site's address as this reader sees it. The server has checked and set both headers. */
export const siteFor = (headers: Headers): string =>
  `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}${legible().basePath}`;
