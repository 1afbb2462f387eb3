// From one page load to the next, a tab belongs to one learner. So nothing in its memory can reach another.
import { LEARNER_TAG } from "@/lib/features/accounts/client";
import { accountPath } from "./account-path";
import { sitePath } from "./paths";
import { createStore } from "./store";

/** Under this key, the tabs of a browser tell each other who is at the computer. */
const PRESENT = "legible.learner";

export const tab = createStore({ tag: "", isSignedOut: false, isLeaving: false });

/** A browser that blocks cookies throws at any use of its storage. */
export function withStorage<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** An author's unfinished work outlasts a reload, in this tab alone, until the tab is another learner's. */
const DRAFT = "legible.draft";

export function keepDraft(draft: object): void {
  const { tag } = tab.get();
  withStorage(() => {
    // If the new one is too large to keep, an older one must not come back.
    sessionStorage.removeItem(DRAFT);
    sessionStorage.setItem(DRAFT, JSON.stringify({ tag, draft }));
  });
}

export function draftInTab<Draft>(): Draft | null {
  const kept = withStorage(() => JSON.parse(sessionStorage.getItem(DRAFT) ?? "null"));
  return kept?.tag === tab.get().tag ? kept.draft : null;
}

/** A full page load in place of this page, which Back then cannot return to. */
export function loadAfresh(url: string): void {
  if (tab.get().isLeaving) return;
  tab.set({ isLeaving: true });
  document.body.style.display = "none";
  document.title = "";
  location.replace(url);
}

/** The address may hold a query, so it goes too. */
const clear = (): void => loadAfresh(sitePath("/"));

export function signInAgain(): void {
  const here = location.pathname.slice(sitePath("").length) + location.search;
  loadAfresh(sitePath(accountPath("/account", here)));
}

/** Takes in the code with which the server refused a request, or its having accepted one. */
export function heed(code?: string): void {
  if (code === "other-learner") clear();
  else if (code === undefined || code === "signed-out") tab.set({ isSignedOut: code !== undefined });
}

/** Next.js takes no headers for an action, and drops arguments that it does not declare. So `fetch` adds the tag. */
function tagEveryPost(tag: string, until: AbortSignal): void {
  const { fetch } = window;
  window.fetch = (url, init) => {
    if (init?.method !== "POST") return fetch(url, init);
    const headers = new Headers(init.headers);
    headers.set(LEARNER_TAG, tag);
    return fetch(url, { ...init, headers });
  };
  until.addEventListener("abort", () => Object.assign(window, { fetch }));
}

/**
 * Makes the tab this learner's, until another comes to the computer. A page that only says that a session has ended
 * claims nothing, since the other tabs hold that learner's unsaved work.
 */
export function claimTab(tag: string, tellsOthers: boolean): () => void {
  const claim = new AbortController();
  tab.set({ tag });
  tagEveryPost(tag, claim.signal);
  if (tellsOthers) withStorage(() => localStorage.setItem(PRESENT, tag));
  if (tellsOthers && !draftInTab()) withStorage(() => sessionStorage.removeItem(DRAFT));
  const present = (): string | null => withStorage(() => localStorage.getItem(PRESENT));
  const atFirst = present();
  // A tab that was asleep, or kept for Back, has heard of no change.
  for (const event of ["storage", "pageshow", "visibilitychange"])
    addEventListener(event, () => present() !== atFirst && clear(), { signal: claim.signal });
  return () => claim.abort();
}
