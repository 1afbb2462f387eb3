// The text, and what a finger, a mouse and the keys do in it.
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type RefObject,
  useState,
} from "react";
import type { ReaderOptions } from "@/lib/features/reader";
import { isTap, usePointer } from "../_components/pointer";
import { isComposing } from "../_components/use-keys";
import { focusWord, NEW_WORD, neighbour, WORD } from "./words";

type OnWord = (word: HTMLElement) => void;

type Props = Pick<ReaderOptions, "typeSize" | "glosses"> & {
  ref: RefObject<HTMLElement | null>;
  html: string;
  language: string;
  /** A press, which may become a tap or a click. */
  onPress: OnWord;
  onTap: OnWord;
  /** A click of the mouse, or Enter. */
  onFlip: OnWord;
  /** The keys have moved to the word. */
  onReach: OnWord;
  onSwipe(): void;
};

const MOVES: Record<string, [selector: string, forwards: boolean]> = {
  ArrowRight: [WORD, true],
  ArrowLeft: [WORD, false],
  n: [NEW_WORD, true],
  p: [NEW_WORD, false],
};

const wordAt = ({ target }: MouseEvent): HTMLElement | null => (target as Element).closest(WORD);

export function ArticleText({ ref, html, language, typeSize, glosses, ...on }: Props): ReactElement {
  // The words are changed in place, so React must not write them anew when the server draws the page again.
  const [content] = useState({ __html: html });
  usePointer();

  function onClick(event: MouseEvent): void {
    const word = wordAt(event);
    if (!word) return;
    const inLink = word.closest("a[href]") !== null;
    if (isTap()) {
      // A marked word's sheet offers its link.
      if (inLink && !word.matches(NEW_WORD)) return;
      event.preventDefault();
      on.onTap(word);
      return;
    }
    // Dragging over text selects it, and the second click of a double click would take the first back.
    if (event.detail > 1 || (event.detail === 1 && !getSelection()?.isCollapsed)) return;
    // In a link, the word follows the link and the gloss above it flips the word.
    if (inLink && event.clientY >= word.getBoundingClientRect().top) return;
    event.preventDefault();
    on.onFlip(word);
  }

  function onPointerDown(event: MouseEvent): void {
    const word = wordAt(event);
    if (word) on.onPress(word);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (isComposing(event.nativeEvent) || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey)
      return;
    const focused = event.target as HTMLElement;
    const move = MOVES[event.key];
    const scrollsSideways = focused.matches("pre, table") && event.key.startsWith("Arrow");
    if (move && !scrollsSideways) {
      const whole = event.currentTarget;
      const onScreen = [...whole.children].find((block) => block.getBoundingClientRect().bottom > 0);
      const word = neighbour(whole, focused === whole ? (onScreen ?? whole) : focused, ...move);
      if (!word) return;
      focusWord(word);
      on.onReach(word);
    } else if ((event.key === "Enter" || event.key === " ") && focused.matches(WORD)) {
      if (!event.repeat) on.onFlip(focused);
    } else return;
    event.preventDefault();
  }

  return (
    <article
      ref={ref}
      lang="en"
      // A translated text has no English words to mark. A sentence is translated in its word's sheet.
      translate="no"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is the one tab stop for all the words in it.
      tabIndex={0}
      aria-describedby="reader-help"
      {...(glosses !== "off" && { onClick, onPointerDown, onKeyDown, onTouchMove: on.onSwipe })}
      className="article"
      data-glosses={glosses}
      style={{ "--gloss-language": JSON.stringify(language), "--scale": typeSize / 100 } as CSSProperties}
      // biome-ignore lint/security/noDangerouslySetInnerHtml: Legible wrote this HTML from a sanitised tree.
      dangerouslySetInnerHTML={content}
    />
  );
}
