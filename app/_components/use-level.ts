import { useEffect, useState } from "react";
import { ask } from "./ask";
import { useOutbox } from "./outbox";

export type OwnLevel = { size: number; hasAnswers: boolean };

/** The level that the page was `drawn` with, until an answer here or in another tab changes it. */
export function useLevel(drawn: OwnLevel): OwnLevel {
  const [latest, setLatest] = useState({ drawn, level: drawn });
  const { saves } = useOutbox();
  useEffect(() => {
    let isCurrent = true;
    async function follow(): Promise<void> {
      if (document.hidden) return;
      const level = await ask<OwnLevel>("level", {});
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
