import { type RefObject, useEffect, useState } from "react";

/** Passing by, or a text's first moments on the screen, starts nothing. */
const SETTLE_MS = 300;

/** Whether the element is within a screen of being seen, in a tab that is being looked at. */
export function useNear(element: RefObject<Element | null>): boolean {
  const [isNear, setIsNear] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    let isWithin = false;
    function settle(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => setIsNear(isWithin && !document.hidden), SETTLE_MS);
    }
    const observer = new IntersectionObserver(
      (entries) => {
        isWithin = Boolean(entries.at(-1)?.isIntersecting);
        settle();
      },
      { rootMargin: "100% 0px" },
    );
    observer.observe(element.current as Element);
    document.addEventListener("visibilitychange", settle);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      document.removeEventListener("visibilitychange", settle);
    };
  }, [element]);
  return isNear;
}
