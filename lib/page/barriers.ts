// Pages that stand in front of the content. They speak to the visitor, where an article about them describes.
import { countWords } from "./prose";
import type { ExtractionProblem } from "./types";

const anyOf = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join("|")})`, "i");

const CHALLENGE = anyOf(
  "(?:verify|confirm|prov|check|sure|show|ensur|know)\\w* (?:that |if |whether )?you(?: are|['’]re) (?:not )?(?:an? )?(?:real )?(?:human|person|robot|bot)",
  "are you (?:a )?(?:human|robot|bot)\\b",
  "i(?: am|['’]m) (?:not a robot|human)",
  "(?:checking|verifying) (?:your (?:browser|connection|request|device)|if the site connection)",
  "review the security of your connection",
  "(?:unusual|suspicious|automated) (?:traffic|activity|requests|queries) from your",
  "your (?:request|access|ip|ip address)(?: to this \\w+)? (?:has been|was|is) (?:temporarily )?(?:blocked|denied|limited)",
  "you(?: have|['’]ve) been (?:temporarily )?(?:blocked|rate.limited)",
  "you don['’]t have permission to access",
  "access to this page has been denied",
  "(?:please |^)(?:complete|solve) the (?:security check|captcha|challenge|puzzle)",
  "(?:enter|type) the characters (?:you see|shown|below)",
  "press (?:&|and) hold",
  "enable (?:javascript|js) and (?:cookies|disable any ad)",
  "made us think you were a bot",
  "incapsula incident",
);
const CHALLENGE_TITLE =
  /^(?:just a moment|one moment|one more step|attention required|access denied|request (?:blocked|rejected)|pardon our interruption|security (?:check|verification)|(?:human|bot) verification|robot check|client challenge|ddos-guard|(?:403 )?forbidden|too many requests)(?:\W*$|\W+please|\W+cloudflare)/i;
const CONSENT_REQUEST = anyOf(
  "(?:we|(?:this|our) (?:web ?)?site|and our (?:\\d+ )?partners) (?:\\w+ ){0,3}(?:uses?|sets?|stores?|places?) (?:[\\w-]+,? ){0,4}cookies",
  "(?:we and )?our (?:\\d+ )?partners (?:\\w+ ){0,2}(?:store|process|access)",
  "(?:agree|consent) to (?:our|the) (?:use|storing) of (?:all )?(?:the )?cookies",
  "(?:please|must|need to) (?:accept|allow|enable) (?:\\w+ )?cookies",
  "accept (?:\\w+ )?cookies (?:to|or|and) ",
  "we (?:value|care about|respect) your privacy",
  "(?:wir verwenden|nous utilisons des|utilizamos) cookies",
);
const CONSENT_TOPIC = anyOf(
  "cookie",
  "consent",
  "privacy",
  "partners",
  "personali[sz]",
  "personal data",
  "accept",
  "reject",
  "advertis",
  "preferences",
  "ads\\b",
);
const NEEDS_SCRIPTS = anyOf(
  "(?:enable|turn on|requires?) javascript",
  "javascript (?:is|must be) (?:disabled|required|enabled|not)",
  "^loading\\W*$",
);
const DEFINITION =
  /^[^.!?\n]{0,60}\b(?:cookies?|captchas?|banners?|walls?|checks?|tests?|bots?)\b(?: \([^)]{0,200}\))?,? (?:is|are) (?:an?|the|small|tiny|short|text|pieces|files)\b/i;

const LONGEST_BARRIER = 5000;
const ARTICLE_WORDS = 15;

function withoutQuotations(text: string): string {
  return text.replace(/["“][^"“”\n]{1,120}["”]|(?<=\s)['‘][^'‘’\n]{1,120}['’]/g, "");
}

export function asksForConsent(text: string): boolean {
  return /cookie|partners|privacy/i.test(text) && CONSENT_REQUEST.test(withoutQuotations(text));
}

function wordsIn(lines: string[]): number {
  return countWords(lines.join(" "));
}

/** What stands in the way, given the main text and `shown`, all the text of the page with its banners. */
export function barrierOf(title: string, main: string, shown: string): ExtractionProblem | null {
  if (main.length > LONGEST_BARRIER || DEFINITION.test(main)) return null;
  const words = countWords(main);
  if (isBotCheck(title, words < ARTICLE_WORDS ? shown : main, words)) return "bot-check";
  if (asksForConsent(shown) && isOnlyConsent(main.split("\n"), words)) return "cookie-wall";
  return words < 2 * ARTICLE_WORDS && NEEDS_SCRIPTS.test(main) ? "no-text" : null;
}

/** The fewer the signs, the shorter the page must be. */
function isBotCheck(title: string, text: string, words: number): boolean {
  const demands = withoutQuotations(text)
    .split("\n")
    .filter((line) => CHALLENGE.test(line));
  if (CHALLENGE_TITLE.test(title) || CHALLENGE.test(title)) return words < (demands.length > 0 ? 300 : 60);
  return words < 100 && wordsIn(demands) * 5 > words;
}

function isOnlyConsent(lines: string[], words: number): boolean {
  const onTopic = lines.filter((line) => CONSENT_TOPIC.test(line)).map(withoutQuotations);
  const inOwnVoice = onTopic.filter((line) => /\b(?:we|our|us)\b/i.test(line));
  const toVisitor = onTopic.filter(
    (line) => /\b(?:we|our|us|you|your)\b/i.test(line) || countWords(line) < 8,
  );
  return wordsIn(inOwnVoice) * 2 > words || (words < 60 && words - wordsIn(toVisitor) < ARTICLE_WORDS);
}
