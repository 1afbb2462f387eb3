import { useEffect, useState } from "react";
import { MOST_LOOKED_UP } from "@/lib/features/progress/client";
import { WORD } from "../words";

/** The words whose sheet was opened, each by its number in the text. Reading a marked word's meaning stores nothing. */
export function useConsulted(): number[] {
  const [consulted, setConsulted] = useState<number[]>([]);
  useEffect(() => {
    const article = document.querySelector(".article") as Element;
    const observer = new MutationObserver(() => {
      const current = article.querySelector("[data-current]");
      if (!current) return;
      const number = [...article.querySelectorAll(WORD)].indexOf(current);
      setConsulted((before) => [...new Set([...before, number])].slice(-MOST_LOOKED_UP));
    });
    observer.observe(article, { subtree: true, attributeFilter: ["data-current"] });
    return () => observer.disconnect();
  }, []);
  return consulted;
}
