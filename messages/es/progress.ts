import type { Messages } from "../en";
import { count, number, plural } from "./format";

export const progress: Messages["progress"] = {
  today: "Tus lecturas y palabras",
  continueReading: "Seguir leyendo",
  part: (part) => `Parte ${part}`,
  due: (words) => `${plural(words, "palabra")} para repasar hoy`,
  start: "Empezar",
  allReviewed: "Terminaste el repaso de hoy",
  learnt: (words) => `${plural(words, "palabra aprendida", "palabras aprendidas")} esta semana`,

  reviewProgress: "Repaso de hoy",
  stages: { new: "Palabra nueva", steps: "Una vez más", days: "¿La recuerdas?" },
  howWell: "¿Cómo te fue?",
  reviewed: (words) => `${plural(words, "palabra repasada", "palabras repasadas")} hoy`,
  tomorrow: "Vuelve mañana para ver tus próximas palabras.",
  waiting: (words) => `${count(words, "palabra nueva te espera", "palabras nuevas te esperan")}.`,
  learnMore: (words) => `Aprender ${number(words)} más hoy`,
  addWhileReading: "Toca palabras mientras lees. Al final del texto, añádelas a tu repaso.",
  findReading: "Buscar algo para leer",

  shared: {
    title: "Leer este texto",
    label: "El texto que compartiste",
    notKept: "No se guarda hasta que lo abras. Después, solo tú podrás verlo.",
    openLink: (site) => `O abre su enlace a ${site}`,
  },
};
