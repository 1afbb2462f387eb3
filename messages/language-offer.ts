// The offer of glosses in the browser's language. It is made in that language, whatever the site's is.
type Offer = readonly [question: string, yes: string, no: string];

const OFFERS: Record<string, Offer> = {
  ar: ["هل تريد عرض معاني الكلمات بالعربية؟", "نعم", "لا، شكرًا"],
  ca: ["Vols veure els significats en català?", "Sí", "No, gràcies"],
  de: ["Wortbedeutungen auf Deutsch anzeigen?", "Ja", "Nein, danke"],
  es: ["¿Quieres ver los significados en español?", "Sí", "No, gracias"],
  fi: ["Näytetäänkö sanojen merkitykset suomeksi?", "Kyllä", "Ei kiitos"],
  fr: ["Afficher le sens des mots en français ?", "Oui", "Non, merci"],
  id: ["Tampilkan arti kata dalam bahasa Indonesia?", "Ya", "Tidak, terima kasih"],
  it: ["Vuoi vedere i significati in italiano?", "Sì", "No, grazie"],
  ja: ["単語の意味を日本語で表示しますか？", "はい", "いいえ"],
  ko: ["단어 뜻을 한국어로 볼까요?", "예", "아니요"],
  nl: ["Betekenissen in het Nederlands tonen?", "Ja", "Nee, bedankt"],
  pl: ["Pokazywać znaczenia słów po polsku?", "Tak", "Nie, dziękuję"],
  pt: ["Quer ver os significados em português?", "Sim", "Não, obrigado"],
  ro: ["Afișăm sensul cuvintelor în română?", "Da", "Nu, mulțumesc"],
  ru: ["Показывать значения слов на русском?", "Да", "Нет, спасибо"],
  sv: ["Vill du se ordens betydelser på svenska?", "Ja", "Nej tack"],
  th: ["แสดงความหมายของคำเป็นภาษาไทยไหม", "ใช่", "ไม่ ขอบคุณ"],
  vi: ["Hiện nghĩa của từ bằng tiếng Việt?", "Có", "Không, cảm ơn"],
  zh: ["要用简体中文显示词义吗？", "好", "不用了"],
};

/** A language that comes from a FreeDict file is offered in English, by its own name. */
export function offerOf(language: string): { texts: Offer; writtenIn: string } {
  const texts = OFFERS[language];
  if (texts) return { texts, writtenIn: language };
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language);
  return { texts: [`Show meanings in ${name}?`, "Yes", "No, thanks"], writtenIn: "en" };
}
