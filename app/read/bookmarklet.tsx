"use client";

import { Bookmark } from "lucide-react";
import type { ReactElement } from "react";
import { useText } from "../_components/live-text";
import { sitePath } from "../_components/paths";

/** React refuses to write a `javascript:` address, so it is set on the element. */
function setScript(link: HTMLAnchorElement | null): void {
  const learner = JSON.stringify(location.origin + sitePath("/read?url="));
  link?.setAttribute("href", `javascript:void(location.href=${learner}+encodeURIComponent(location.href))`);
}

export function Bookmarklet(): ReactElement {
  return (
    <a
      ref={setScript}
      href={sitePath("/read")}
      onClick={(event) => event.preventDefault()}
      className="button button-small cursor-grab text-ink"
    >
      <Bookmark /> {useText().bookmarklet}
    </a>
  );
}
