import { useEffect } from "react";

let lastPointer: string | undefined;

/**
 * Whether a click came from a finger or a pen. Safari calls every click a mouse's, so the press before it is asked.
 * A phone's screen reader may send no press.
 */
export const isTap = (): boolean =>
  lastPointer ? lastPointer !== "mouse" : matchMedia("(pointer: coarse)").matches;

/** A screen that calls `isTap` uses this. */
export function usePointer(): void {
  useEffect(() => {
    const note = ({ pointerType }: PointerEvent): void => {
      lastPointer = pointerType;
    };
    addEventListener("pointerdown", note, true);
    return () => removeEventListener("pointerdown", note, true);
  }, []);
}
