"use client";

import { useEffect } from "react";
import { sitePath } from "../_components/paths";

/** The browser's own Print gives the text's handout, since the reader has only the glosses near the screen. */
export function PrintAsHandout({ path }: { path: string }): null {
  useEffect(() => {
    let handout: Element | null = null;
    function add(): void {
      // Printing waits for no promise. With no network this throws, and the text is printed as it is.
      const request = new XMLHttpRequest();
      request.open("GET", sitePath(path), false);
      try {
        request.send();
      } catch {
        return;
      }
      remove();
      handout = new DOMParser().parseFromString(request.responseText, "text/html").querySelector(".handout");
      if (handout) document.body.append(handout);
    }
    const remove = (): void => handout?.remove();
    const printing = new AbortController();
    addEventListener("beforeprint", add, { signal: printing.signal });
    addEventListener("afterprint", remove, { signal: printing.signal });
    return () => {
      printing.abort();
      remove();
    };
  }, [path]);
  return null;
}
