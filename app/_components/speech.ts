// The browser's own voices.

const VOICES_WAIT_MS = 1000;

/** "stopped" means that something else was said, or that `hush` was called. */
export type Spoken = "done" | "stopped" | "no-voice" | "failed";

/** A voice on the device is preferred, so that the text is sent nowhere. */
function englishVoice(): SpeechSynthesisVoice | undefined {
  const merit = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.localService) + 2 * Number(voice.default) + Number(/^en.(US|GB)/.test(voice.lang));
  return speechSynthesis
    .getVoices()
    .filter(({ lang }) => /^en([-_]|$)/i.test(lang))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** A browser lists its voices a moment after it is first asked. */
const voicesListed = (): Promise<unknown> =>
  new Promise((resolve) => {
    speechSynthesis.addEventListener("voiceschanged", resolve, { once: true });
    setTimeout(resolve, VOICES_WAIT_MS);
  });

/** Held here, or the browser may collect it and never say that it has ended. */
let current: SpeechSynthesisUtterance | null = null;

export function hush(): void {
  if (current) speechSynthesis.cancel();
  current = null;
}

export async function speak(text: string, rate: number): Promise<Spoken> {
  if (!("speechSynthesis" in window)) return "no-voice";
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  current = utterance;
  if (!englishVoice()) await voicesListed();
  const voice = englishVoice();
  if (current !== utterance) return "stopped";
  if (!voice) return "no-voice";
  const outcome = await new Promise<Spoken>((resolve) => {
    const [onend, onerror] = [() => resolve("done"), () => resolve("failed")];
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate, onend, onerror }));
  });
  if (current !== utterance) return "stopped";
  current = null;
  return outcome;
}
