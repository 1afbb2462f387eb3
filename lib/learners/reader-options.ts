// The browser imports this file, so it must not import anything from Node.

/** In per cent of the usual size. */
export const TYPE_SIZES = [90, 100, 115, 130, 150] as const;
export const GLOSS_MODES = ["above", "tap", "off"] as const;
export const SPEECH_RATES = [0.6, 0.75, 0.9, 1, 1.25] as const;
