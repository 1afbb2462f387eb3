const LETTERS: Record<string, string> = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l", ı: "i" };

/** Lower case, without the typography that makes no other word: accents, ligatures, widths, unseen characters. */
export function plainSpelling(text: string): string {
  if (/^[ -_a-~]*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/[’‘ʼ´`′]/g, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Cf}|[\u0300-\u036f]/gu, "")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[æœøßłı]/g, (letter) => LETTERS[letter] ?? letter)
    .normalize("NFC");
}
