// SRT and WebVTT as dialogue: a paragraph for each turn, without times, tags or the repeats of rolling captions.
import { ReadableStream } from "node:stream/web";
import { decodeHTMLStrict } from "entities/decode";
import { parseTextStream } from "media-captions";
import { splitLines } from "./plain-text";
import { element, oneLine } from "./tree";
import type { FileText } from "./types";

const TIMING = /^\s*(\d[\d:,.]{3,15})\s*-->\s*(\S*)/;
const NOT_A_CUE = /^(?:NOTE(?: |$)|STYLE$|REGION$)/;
const VOICE = /<v(?:\.[\w.-]*)?\s([^<>]{1,100})>/;
/** Only these, since "<laughs>" is text. Braces hold the styles of the SSA format, which SRT files borrow. */
const TAG =
  /<rt>[^<]*|<\/?(?:[bcisuv]|em|strong|font|span|lang|ruby|rt|[\d:.]{5,})(?:[.\s][^<>]*)?>|\{\\[^{}]*\}|\{\/?[biu]\}/gi;
const NEW_SPEAKER = /^(?:[-–—‐](?![-\d])|>>+)\s*/;
const NAMED_SPEAKER = /^\p{Lu}[\p{Lu}\d .'-]{1,30}: /u;
const SENTENCE_END = /(?:[.!?♪\])]|--|[—…])["'’”]?$/;
const PAUSE_SECONDS = 2;
/** A paragraph ends with the first sentence past this length, or at twice it where there is no punctuation. */
const PARAGRAPH_LENGTH = 350;
const MOST_ROLLING_LINES = 5;

type Line = { text: string; voice?: string };
type Cue = { start: number; end: number; lines: Line[] };

export async function extractSubtitles(source: string): Promise<FileText> {
  const lines = regularLines(source);
  const { cues } = await parseTextStream(ReadableStream.from(lines) as globalThis.ReadableStream<string>, {
    errors: false,
  });
  const spoken = cues.map(({ startTime, endTime, text }) => ({
    start: startTime,
    end: endTime,
    lines: linesIn(text),
  }));
  const paragraphs = dialogueOf(withoutRepeats(spoken.filter((cue) => cue.lines.length > 0)));
  const isDamaged = cues.length < lines.filter((line) => TIMING.test(line)).length;
  return {
    title: "",
    content: element(
      "div",
      paragraphs.map((text) => element("p", [text])),
    ),
    omissions: isDamaged ? [{ code: "damaged" }] : [],
  };
}

/**
 * SRT has no standard, and editors add and drop blank lines, where the parser would lose text.
 * So both formats are laid out as strict WebVTT, with a blank line only where a block starts.
 */
function regularLines(source: string): string[] {
  const isVtt = /^\s*WEBVTT/.test(source);
  const given = splitLines(source)
    .map((line) => line.trim())
    .filter((line) => line || isVtt);
  const lines = isVtt ? [] : ["WEBVTT", "", "00:00.000 --> 00:00.001"];
  given.forEach((line, at) => {
    const [, start, end] = TIMING.exec(line) ?? [];
    const opensBlock = given[at - 1] === "";
    const isCueName = (opensBlock || /^\d+$/.test(line)) && TIMING.test(given[at + 1] ?? "");
    if (start) lines.push("", `${start} --> ${end}`.replaceAll(",", "."));
    else if (opensBlock && NOT_A_CUE.test(line)) lines.push("", "NOTE");
    else if (line && !isCueName) lines.push(line);
  });
  return lines;
}

function linesIn(cueText: string): Line[] {
  return cueText.split(/\n|\\N|<br ?\/?>|(?=<v[ .])/).flatMap((line) => {
    const text = oneLine(
      decodeHTMLStrict(line.replace(TAG, "")).replace(/\\h|[\u200e\u200f\u202a-\u202e]/g, " "),
    );
    return text ? { text, voice: VOICE.exec(line)?.[1]?.trim() } : [];
  });
}

/** Live and automatic captions show the last line again above the next, or a line again with one more word. */
function withoutRepeats(cues: Cue[]): Cue[] {
  const fresh = cues.map((cue, at) => ({ ...cue, lines: newLines(cues[at - 1]?.lines ?? [], cue.lines) }));
  const grown = fresh.filter(({ lines }, at) => lines.length > 0 && lines !== cues[at]?.lines);
  if (grown.length * 4 > cues.length) return fresh;
  // In a film, words that come twice were said twice, unless they never left the screen.
  return cues.filter((cue, at) => fresh[at]?.lines.length !== 0 || cue.start > (cues[at - 1]?.end ?? 0));
}

/** What a cue adds to the end of the one before it. These are `lines` themselves if it repeats nothing. */
function newLines(before: Line[], lines: Line[]): Line[] {
  const wordsOf = (some: Line[]): string => some.map(({ text }) => `${text} `).join("");
  const words = wordsOf(lines);
  for (let count = Math.min(before.length, MOST_ROLLING_LINES); count > 0; count--) {
    const shown = wordsOf(before.slice(-count));
    if (!words.startsWith(shown)) continue;
    let left = shown.length;
    return lines.flatMap((line) => {
      const text = line.text.slice(Math.max(left, 0));
      left -= line.text.length + 1;
      return text ? { ...line, text } : [];
    });
  }
  return lines;
}

function dialogueOf(cues: Cue[]): string[] {
  const paragraphs: string[] = [];
  let speaker: string | undefined;
  let lastEnd = 0;
  let wasExchange = false;
  for (const { start, end, lines } of cues) {
    lines.forEach(({ text, voice = speaker }, at) => {
      const open = paragraphs.at(-1) ?? "";
      const isFinished = SENTENCE_END.test(open.slice(-3)) && !/^(?:\p{Ll}|\.\.\.|…)/u.test(text);
      const pause = at === 0 ? start - lastEnd : 0;
      const isTurn = voice !== speaker || NEW_SPEAKER.test(text) || NAMED_SPEAKER.test(text);
      const isBreak = isFinished
        ? pause >= PAUSE_SECONDS || open.length > PARAGRAPH_LENGTH || (at === 0 && wasExchange)
        : pause >= 2 * PAUSE_SECONDS || open.length > 2 * PARAGRAPH_LENGTH;
      const words = (voice === speaker ? "" : `${voice}: `) + text.replace(NEW_SPEAKER, "");
      if (!open || isTurn || isBreak) paragraphs.push(words);
      else paragraphs[paragraphs.length - 1] = `${open} ${words}`;
      speaker = voice;
    });
    lastEnd = end;
    if (lines.length > 0) wasExchange = lines.slice(1).some(({ text }) => NEW_SPEAKER.test(text));
  }
  return paragraphs.filter(Boolean);
}
