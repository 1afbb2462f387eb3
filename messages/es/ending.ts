import type { EndingMessages } from "../en/ending";
import { count, number, plural } from "./format";

export const ending: EndingMessages = {
  title: "Llegaste al final",
  lookedUp: (words) => `Consultaste ${count(words, "palabra")}`,
  lookedUpInPart: (words) => `Consultaste ${count(words, "palabra")} en esta parte`,
  noWords: "Toca una palabra que no conozcas y podrás aprenderla aquí.",
  showAll: (words) => `Ver las ${number(words)}`,
  inReview: "En tu repaso",
  learn: (words) => plural(words, "Aprender esta palabra", `Aprender estas ${number(words)} palabras`),
  chooseWords: "Elige palabras para aprender",
  goToReview: "Listo. Repasar ahora",

  practise: "Practicar un minuto",
  practice: "Práctica",
  which: "¿Qué palabra falta?",
  gap: "palabra que falta",
  right: "¡Correcto!",
  wrong: (word) => `La palabra es «${word}».`,
  next: "Siguiente",
  score: (right, all) => `Acertaste ${number(right)} de ${number(all)} al primer intento`,
  done: "Listo",

  readNext: "Para leer después",
  looking: "Buscando tu próxima página…",
  library: "Biblioteca",
  length: (words) => count(words, "palabra"),
  steps: {
    easier: "Más fácil",
    same: "Nivel parecido",
    "a-little-harder": "Un poco más difícil",
    harder: "Más difícil",
  },
  known: (percent) => `conoces el ${percent}%`,
  again: "Vuelven a aparecer:",
  noPage: "Legible no encontró ninguna página relacionada con esta.",
  search: (subject) => `Buscar «${subject}»`,
};
