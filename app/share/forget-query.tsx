"use client";

import { useEffect } from "react";

/** Takes the shared text out of the address, where Back, a bookmark and every later request would carry it. */
export function ForgetQuery(): null {
  useEffect(() => {
    // Next.js follows the address only once its own effects have run.
    const timer = setTimeout(() => history.replaceState(null, "", location.pathname));
    return () => clearTimeout(timer);
  }, []);
  return null;
}
