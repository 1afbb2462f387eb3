"use client";

// When Next.js cannot fetch a page, it has the browser load it, and the browser's error takes this page's place.
// Here such a request is caught first, so the page stays and says so. Nothing is cached.
import { X } from "lucide-react";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { type ReactElement, useEffect, useLayoutEffect } from "react";
import { useText } from "./live-text";
import { Notice } from "./notice";
import { sitePath } from "./paths";
import { createStore } from "./store";

type Router = ReturnType<typeof useRouter>;
type Setback = { cause: "connectionLost" | "waitAndRetry"; retry(): void };

/** Too many requests, or a proxy that cannot reach Legible. */
const PASSING_STATUSES = [429, 502, 503, 504];

const navigation = createStore<{ loading: number; setback: Setback | null }>({ loading: 0, setback: null });
let isGuarding = false;
/** The link that was last followed. Its `#` is not in the request. */
let followed: URL | undefined;

const dismiss = (): void => navigation.set({ setback: null });

/** For something that was asked for in place, and has no place of its own to say that it failed. */
export const offerToRetry = (retry: () => void): void =>
  navigation.set({ setback: { cause: "connectionLost", retry } });

const routeOf = ({ pathname, search, hash }: URL): string =>
  (pathname.slice(sitePath("").length) || "/") + search + hash;

/** The same for a page's address and for the request by which Next.js fetches it. */
function pageOf(address: string | URL): URL {
  const url = new URL(address, location.href);
  url.searchParams.delete("_rsc");
  url.hash = "";
  return url;
}

/** Resolves when the request should be sent again. */
function afterSetback(page: URL, cause: Setback["cause"], router: Router): Promise<unknown> {
  return new Promise((resume) => {
    // After Back, or in a refresh, the address has already changed, so there is nothing to do but wait for the page.
    if (page.href === pageOf(location.href).href) {
      addEventListener("online", resume, { once: true });
      return navigation.set({ setback: { cause, retry: () => resume(null) } });
    }
    const route = routeOf(followed && pageOf(followed).href === page.href ? followed : page);
    // This makes Next.js give up the navigation, behind which every click would wait to be saved.
    history.replaceState(null, "", location.href);
    navigation.set({ setback: { cause, retry: () => router.push(route) } });
  });
}

function guardPageRequests(router: Router): void {
  if (isGuarding) return;
  isGuarding = true;
  const { fetch } = window;
  let latest = 0;
  window.fetch = async (url, init) => {
    if (url instanceof Request || !new Headers(init?.headers).has("rsc")) return fetch(url, init);
    for (const request = ++latest; ; ) {
      navigation.set({ loading: navigation.get().loading + 1, setback: null });
      const response = await fetch(url, init).catch(() => null);
      navigation.set({ loading: navigation.get().loading - 1 });
      if (response && !PASSING_STATUSES.includes(response.status)) return response;
      if (request === latest)
        await afterSetback(pageOf(url), response ? "waitAndRetry" : "connectionLost", router);
      // The learner has gone elsewhere since, and Next.js no longer waits for this page.
      if (request !== latest) await new Promise(() => {});
    }
  };
}

/** A text's own links are plain HTML, which the browser would follow by itself. */
function followLink(event: MouseEvent, router: Router): void {
  const link = (event.target as Element).closest?.("a[href]");
  if (!(link instanceof HTMLAnchorElement)) return;
  const url = new URL(link.href);
  followed = url;
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.button !== 0;
  if (event.defaultPrevented || isModified || link.target || pageOf(url).href === pageOf(location.href).href)
    return;
  if (url.origin === location.origin && url.pathname === sitePath("/read")) {
    event.preventDefault();
    router.push(routeOf(url));
  } else if (url.protocol.startsWith("http") && url.origin !== location.origin && !navigator.onLine) {
    event.preventDefault();
    // Another site cannot be tried first, so it gets a tab of its own.
    offerToRetry(() => open(url, "_blank", "noreferrer"));
  }
}

/** Must come before `LearnerProvider`, which wraps `fetch` too, and takes its own wrapper off again. */
export function LinkGuard(): ReactElement {
  const t = useText();
  const router = useRouter();
  const { loading, setback } = navigation.useState();
  const address = `${usePathname()}?${useSearchParams()}`;

  useLayoutEffect(() => guardPageRequests(router), [router]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a notice about a link must not outlast its page.
  useEffect(dismiss, [address]);
  useEffect(() => {
    // On the window, so that it comes after React's handlers.
    const onClick = (event: MouseEvent): void => followLink(event, router);
    addEventListener("click", onClick);
    return () => removeEventListener("click", onClick);
  }, [router]);

  function retry(): void {
    dismiss();
    setback?.retry();
  }

  return (
    <>
      {loading > 0 && (
        <div className="fixed inset-x-0 top-0 z-40 h-0.75 origin-left scale-x-90 bg-accent transition-transform delay-200 duration-[8s] ease-[cubic-bezier(0,0.8,0.2,1)] starting:scale-x-0" />
      )}
      {setback && (
        <div className="fixed inset-x-4 bottom-24 z-40 mx-auto max-w-md rounded-xl shadow-lg">
          <Notice tone="bad" action={{ label: t.tryAgain, run: retry }}>
            <span className="flex basis-full items-start gap-2">
              <span className="flex-1 pt-1">{t[setback.cause]}</span>
              <button type="button" aria-label={t.close} onClick={dismiss} className="chip -mr-2 px-2.5">
                <X />
              </button>
            </span>
          </Notice>
        </div>
      )}
    </>
  );
}
