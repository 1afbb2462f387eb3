import { useEffect, useEffectEvent } from "react";

/** Safari has already ended the composition when it reports the key that ended it, with this code. */
const IME_KEY_CODE = 229;

export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === IME_KEY_CODE;

/** Single-key shortcuts. They do nothing while the learner is typing, or an input method is composing. */
export function useKeys(shortcuts: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = (event.target as Element).closest("input, textarea, select, dialog");
    if (typing || isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = shortcuts[event.key];
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
