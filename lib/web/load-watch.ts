// Follows a page as it loads, and says when it has had enough time.
import { availableParallelism } from "node:os";
import type { Protocol } from "devtools-protocol";
import type { Session } from "./devtools";

const TICK_MS = 250;
const UNCROWDED_TABS = 2 * availableParallelism();
/** Pictures wait no longer than this for a slow script. */
const LAYOUT_PATIENCE_MS = 1000;
const LOAD_PATIENCE_MS = 3000;
const RENDER_TIMEOUT_MS = 7000;
/** A look without its styles is worth nothing, so the clock stands still while they come, through a host's short rest too. */
const STYLE_PATIENCE_MS = 15_000;

type Kind = Protocol.Network.ResourceType;

export type LoadWatch = {
  /** Counts a request as open while it is being answered. */
  during(kind: Kind, answering: () => Promise<void>): Promise<void>;
  /** The page has its text and its styles. */
  laidOut: Promise<void>;
  /** It is to be looked at as it stands. */
  overdue: Promise<void>;
  /** It has loaded or is overdue, and its pictures are answered. */
  loaded: Promise<void>;
  frozen: Promise<void>;
};

export function watchLoad(cdp: Session, tabsInUse: () => number, over: AbortSignal): LoadWatch {
  const open: Partial<Record<Kind, number>> = {};
  const waits = new Map<() => boolean, () => void>();
  let [isParsed, hasStopped] = [false, false];
  /** `spent` runs slower while the page shares the cores with many others. `waited` runs only while the network holds it up. */
  const time = { spent: 0, waited: 0, forStyles: 0 };

  function check(): void {
    for (const [holds, resolve] of waits) if (holds() && waits.delete(holds)) resolve();
  }
  const when = (holds: () => boolean): Promise<void> => new Promise((resolve) => waits.set(holds, resolve));
  const isOverdue = (): boolean => Math.max(time.spent, time.waited) >= LOAD_PATIENCE_MS;

  const clock = setInterval(() => {
    if (open.Stylesheet && time.forStyles < STYLE_PATIENCE_MS) time.forStyles += TICK_MS;
    else {
      time.spent += TICK_MS * Math.min(1, UNCROWDED_TABS / tabsInUse());
      if (open.Script || (isParsed && Object.values(open).some(Boolean))) time.waited += TICK_MS;
    }
    check();
  }, TICK_MS);
  over.addEventListener("abort", () => clearInterval(clock));

  cdp.on("Page.frameNavigated", ({ frame }) => {
    if (frame.parentId || frame.url === "about:blank") return;
    function reach(stopped: boolean): void {
      isParsed = true;
      hasStopped ||= stopped;
      check();
    }
    cdp.on("Page.domContentEventFired", () => reach(false));
    cdp.on("Page.loadEventFired", () => reach(true));
    // A page whose script tries to leave it stops loading with no load event.
    cdp.on("Page.frameStoppedLoading", ({ frameId }) => frameId === frame.id && reach(true));
  });

  return {
    async during(kind, answering) {
      open[kind] = (open[kind] ?? 0) + 1;
      await answering();
      open[kind]--;
      check();
    },
    laidOut: when(() => isOverdue() || (!open.Stylesheet && (isParsed || time.waited >= LAYOUT_PATIENCE_MS))),
    overdue: when(isOverdue),
    // A script that asks for pictures without end is not waited for.
    loaded: when(
      () => ((hasStopped || isOverdue()) && !open.Image) || time.spent >= LOAD_PATIENCE_MS + 4 * TICK_MS,
    ),
    frozen: when(() => time.spent >= RENDER_TIMEOUT_MS),
  };
}
