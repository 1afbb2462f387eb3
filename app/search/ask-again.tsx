"use client";
import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

const PAUSE_MS = 1000;

/** Has the server draw the page again and again, for as long as this is on it. */
export function AskAgain(): null {
  const router = useRouter();
  const [isAsking, startAsking] = useTransition();
  useEffect(() => {
    if (isAsking) return;
    // With no network, the router would leave for the browser's error page.
    const timer = setInterval(() => navigator.onLine && startAsking(router.refresh), PAUSE_MS);
    return () => clearInterval(timer);
  }, [isAsking, router]);
  return null;
}
