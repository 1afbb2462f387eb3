// The few words of each language that stand around and between the terms of a query.
import { wordSet } from "@/lib/text/word-set";
import { plainSpelling } from "@/lib/vocabulary/spelling";

/** "What is …?", "the meaning of …" and "how … works", without accents: what comes before the term, and after it. */
const QUESTIONS: Record<string, [before: string, after?: string]> = {
  ja: ["", "(とは|って|は(?=何|なに|なん))(何|なに|なん)?(ですか|か)?|の(意味|仕組み|しくみ|定義)(は|とは)?"],
  zh: [
    "[什甚][么麼](是|叫做?)|何[为為谓謂]",
    "是[什甚][么麼](意思)?|的(意思|定义|定義|含义|原理)(是[什甚][么麼])?",
  ],
  ko: ["", "(이?란|[은는이가])? ?(무엇|뭐)(인가요?|입니까|이에요|예요|야)?|이?란|의? ?(뜻|의미|정의)"],
  es: [
    "(que (es|son|significa|fue)|como funcionan?|(definicion|significado) de)( el| la| los| las| un| una)? ",
  ],
  pt: [
    "((o )?que (e|sao|significa|foi)|como funcionam?|(definicao|significado) de)( o| a| os| as| um| uma)? ",
  ],
  fr: [
    "(qu'est[- ]ce qu(e |')|c'est quoi |que signifie |comment fonctionne |definition d(e |u |'))(le |la |les |une? |l')?",
  ],
  de: [
    "(was (ist|sind|bedeutet|war)|wie funktioniert)( der| die| das| ein| eine)? ",
    " (einfach erklart|bedeutung)",
  ],
  it: [
    "((che )?(cos'? ?e|cosa (e|sono|significa))|come funziona|(definizione|significato) di) (il |lo |la |i |gli |le |un[oa]? |l'|un')?",
  ],
  id: ["(apa(kah)? (itu|arti|yang dimaksud( dengan)?)|pengertian|arti) ", " (adalah|itu apa)"],
  th: ["ความหมายของ", "(คืออะไร|คือ|หมายถึง(อะไร)?|แปลว่า(อะไร)?)"],
  ar: ["(ما ?(هو|هي|معنى)|تعريف|معنى) "],
  vi: ["(the nao la|khai niem) ", " (nghia )?la gi"],
  ru: ["что (такое|значит) "],
  ca: ["que (es|son) (el |la |els |les |l')?"],
  fi: ["(mika|mita) on "],
  nl: ["wat (is|zijn) (de |het |een )?"],
  pl: ["(co to( jest)?|czym jest) "],
  ro: ["ce (este|e|sunt) "],
  sv: ["vad ar (en |ett )?"],
};

const FRAMES = Object.entries(QUESTIONS).map(([language, [before, after]]) => ({
  language,
  before: new RegExp(`^(${before})`),
  after: new RegExp(`(${after ?? ""})$`),
}));

/** The term that a question asks about, and the language that it is asked in. */
export function questionsIn(text: string): { subject: string; language: string }[] {
  // Letter by letter, so that places are the same in both.
  const letters = [...text];
  const plain = letters.map((letter) => [...plainSpelling(letter)][0] ?? " ").join("");
  return FRAMES.flatMap(({ language, before, after }) => {
    const start = before.exec(plain)?.[0].length ?? 0;
    const end = after.exec(plain)?.index ?? plain.length;
    const subject = letters.slice(start, end).join("").trim();
    return subject && subject !== text ? { subject, language } : [];
  });
}

type LinkWords = { and: string; of: string; articles: string };

const LINK_WORDS: Record<string, Partial<LinkWords>> = {
  ja: { and: "と や", of: "の" },
  zh: { and: "和 与 與 及", of: "的" },
  ko: { and: "와 과 및", of: "의" },
  es: { and: "y e", of: "de del", articles: "el la los las un una" },
  pt: { and: "e", of: "de do da dos das", articles: "o a os as um uma" },
  fr: { and: "et", of: "de du des d'", articles: "le la les l' un une" },
  de: { and: "und", of: "des von", articles: "der die das ein eine" },
  it: {
    and: "e ed",
    of: "di del della dei delle dello degli dell'",
    articles: "il lo la i gli le l' un una uno",
  },
  id: { and: "dan" },
  th: { and: "และ", of: "ของ" },
  ar: { and: "و" },
  vi: { and: "và va", of: "của" },
  ru: { and: "и" },
};

export function linkOf(word: string, language: string): keyof LinkWords | undefined {
  const links = LINK_WORDS[language] ?? {};
  return (["and", "of", "articles"] as const).find((kind) => links[kind]?.split(" ").includes(word));
}

/** There the word that describes follows the one that it describes: "erupción volcánica". */
export const HEAD_FIRST = wordSet("es pt fr it ca ro id th ar vi");
