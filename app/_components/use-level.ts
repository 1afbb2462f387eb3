import { useEffect, useState } from "react";
import { useOutbox } from "./outbox";
import { sitePath } from "./paths";

export type OwnLevel = { size: number; hasAnswers: boolean };

/** The level that the page was `drawn` with, until an answer here or in another tab changes it. */
export function useLevel(drawn: OwnLevel): OwnLevel {
  const [latest, setLatest] = useState({ drawn, level: drawn });
  const { saves } = useOutbox();
  useEffect(() => {
    let isCurrent = true;
    async function follow(): Promise<void> {
      if (document.hidden) return;
      const level: OwnLevel | null = await fetch(sitePath("/api/vocabulary/level"))
        .then((response) => (response.ok ? response.json() : null))
        .catch(() => null);
      if (level && isCurrent) setLatest({ drawn, level });
    }
    if (saves > 0) void follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      isCurrent = false;
      document.removeEventListener("visibilitychange", follow);
    };
  }, [drawn, saves]);
  return latest.drawn === drawn ? latest.level : drawn;
}
