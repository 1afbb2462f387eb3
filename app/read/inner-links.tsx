"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const FLASH = { backgroundColor: ["var(--color-tint)", "var(--color-tint)", "transparent"] };
const BLOCKS = "p, li, dd, dt, td, th, figure, h2, h3, h4, h5, h6, div";

/** The element that the address names after its `#`. "start" is the top of the part. */
function namedPlace(): HTMLElement | null {
  const article = document.querySelector<HTMLElement>(".article");
  const [id = ""] = new URLSearchParams(location.hash.slice(1)).keys();
  return id === "start" ? article : id ? (article?.querySelector(`#${CSS.escape(id)}`) ?? null) : null;
}

/** Goes to the named place. Returns a function that stops going there, and watching it. */
function goToPlace(): () => void {
  const place = namedPlace();
  if (!place) return () => {};
  // A link that the learner comes back to is in the middle of what they were reading.
  const isLink = place.matches("a[href]");
  const shown =
    isLink || place.matches(".article")
      ? place
      : (place.closest<HTMLElement>(`.article :is(${BLOCKS})`) ?? place);
  const isTall = shown.offsetHeight > innerHeight / 2 && !shown.matches("figure, :has(img)");
  // Once they have read on, a reload should open their place, and not this one.
  const watcher = new IntersectionObserver(
    (seen) => {
      if (seen.at(-1)?.isIntersecting || namedPlace() !== place) return;
      history.replaceState(null, "", location.pathname + location.search);
    },
    { rootMargin: "200% 0px" },
  );
  // Blocks are laid out only near the screen, so each go is more exact than the last.
  let goes = 3;
  let frame = requestAnimationFrame(function go() {
    (isTall ? place : shown).scrollIntoView({ block: isLink ? "center" : "start" });
    if (!isLink) scrollBy(0, -32);
    if (--goes > 0) {
      frame = requestAnimationFrame(go);
      return;
    }
    if (!isLink && !shown.hasAttribute("tabindex")) shown.tabIndex = -1;
    shown.focus({ preventScroll: true });
    if (!place.matches(".article")) shown.animate(FLASH, 2000);
    watcher.observe(shown);
  });
  return () => {
    cancelAnimationFrame(frame);
    watcher.disconnect();
  };
}

/** Follows links to places in the same text, in whichever part, so that Back returns to the link. */
export function InnerLinks({ target, part }: { target: string; part: number }): null {
  const router = useRouter();
  // biome-ignore lint/correctness/useExhaustiveDependencies: another target is another text.
  useEffect(() => {
    let stop = goToPlace();
    function arrive(): void {
      stop();
      stop = goToPlace();
    }
    function onClick(event: MouseEvent): void {
      const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-inner]");
      if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      stop();
      // Without its part, this address would open wherever the learner read last.
      const [here, there] = [new URL(location.href), new URL(link.href)];
      here.searchParams.set("part", `${part}`);
      here.hash = encodeURIComponent(link.id);
      history.replaceState(null, "", here);
      if (!link.getAttribute("href")?.startsWith("#") && there.searchParams.get("part") !== `${part}`) {
        router.push(there.href, { scroll: false });
        return;
      }
      here.hash = there.hash;
      history.pushState(null, "", here);
      arrive();
    }
    // The next part's text is not here yet when Back leads to one.
    const onPopState = (): unknown =>
      (new URLSearchParams(location.search).get("part") ?? `${part}`) === `${part}` ? arrive() : stop();
    addEventListener("click", onClick, true);
    addEventListener("popstate", onPopState);
    return () => {
      stop();
      removeEventListener("click", onClick, true);
      removeEventListener("popstate", onPopState);
    };
  }, [router, target, part]);
  return null;
}
