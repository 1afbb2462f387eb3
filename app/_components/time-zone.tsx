"use client";

import { useEffect } from "react";
import { ZONE_COOKIE } from "@/lib/features/progress/client";
import { sitePath } from "./paths";

const YEAR_SECONDS = 365 * 86_400;

/** Tells the server when this browser's day begins. */
export function TimeZone(): null {
  useEffect(() => {
    const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain http.
    document.cookie = `${ZONE_COOKIE}=${zone}; path=${sitePath("") || "/"}; max-age=${YEAR_SECONDS}; samesite=lax`;
  }, []);
  return null;
}
