import type { LiveMessages } from "../en/live";
import { count, plural, roughly } from "./format";
import { reader } from "./reader";

export const live: LiveMessages = {
  search: "Buscar",
  searchHint: "¿Qué quieres aprender?",
  results: "Resultados",
  reading: (done, all) => `Leyendo páginas: ${done} de ${all}`,
  read: (read, unread) =>
    `${count(read, "página leída", "páginas leídas")}${unread > 0 ? `. ${unread} no se ${plural(unread, "pudo", "pudieron")} leer` : ""}`,
  connectionLost: "No se puede conectar con Legible. Revisa tu conexión.",
  betterOrder: "Ver el mejor orden",
  moved: (places) => `${places > 0 ? "Subió" : "Bajó"} ${count(Math.abs(places), "puesto")}`,
  coverage: (percent) => `Conoces un ${percent}% de las palabras`,
  myLevel: (size, level) => `mis ${roughly(size)} palabras (${level})`,
  yourLevel: (size, level) => `Tu nivel: unas ${roughly(size)} palabras (${level})`,
  looks: { easy: "Diseño claro", fair: "Diseño aceptable", hard: "Diseño confuso" },
  harderVersions: "El mismo texto, más difícil:",
  blocked: (site) => `Bloqueaste ${site}, así que sus resultados no aparecen.`,
  answer: {
    name: "Respuesta",
    looking: "Buscando una respuesta que puedas leer…",
    newWords: (words) =>
      words === 0 ? "Sin palabras nuevas" : count(words, "palabra nueva", "palabras nuevas"),
    readOn: "Leer más",
    another: "Otra explicación",
    easier: "Una más fácil",
    place: (place, all) => `${place} de ${all}`,
    none: "Ninguna página da una respuesta clara. Estos resultados coinciden poco; prueba con otras palabras.",
    findEasier: "Buscar páginas más fáciles",
    foundEasier: (pages) =>
      pages === 0
        ? "No se encontraron páginas más fáciles."
        : `Hay ${count(pages, "página más fácil", "páginas más fáciles")}.`,
  },
  readWithHelp: "Leer con ayuda",
  why: "¿Por qué aquí?",

  reader,
  readerBar: "Tus palabras en esta página",
  markedKnown: "Conoces esta palabra.",
  markedUnknown: "Palabra nueva para ti.",
  markedLearning: "Añadida a tu repaso.",
  knowIt: "La conozco",
  learnIt: "Aprenderla",
  studyThese: (all) => `Añadir ${count(all, "palabra")} a mi repaso`,
  saving: "Guardando…",
  saved: "Guardado.",
  notSaved: (answers) => `${count(answers, "respuesta")} sin guardar. Reintentando. No cierres esta página.`,
  signedOut: (answers) =>
    `Tu sesión se cerró.${answers > 0 ? ` Entra para guardar ${count(answers, "respuesta")}.` : ""}`,
  signIn: "Entrar",
  waitAndRetry: "Legible no pudo hacerlo ahora. Espera un momento y vuelve a intentarlo.",
  undo: "Deshacer",
  fullEntry: "Más",
  noEntry: "Esta palabra no está en el diccionario.",
  notSure: "Significado dudoso.",
  chooseMeaning: "Elegir el significado",
  otherMeaning: "Otros significados",
  pickToChange: "¿No es este el significado? Elige otro.",
  pickToSettle: "Legible no sabe con certeza cuál es el significado. Elige el que encaje.",
  letLegibleChoose: "Dejar que Legible elija",
  say: (word) => `Escuchar «${word}»`,
  close: "Cerrar",
  partsOfSpeech: { noun: "sustantivo", verb: "verbo", adjective: "adjetivo", adverb: "adverbio" },
  bookmarklet: "Leer en Legible",

  placement: {
    rule: "Di que sí solo si sabes qué significa. Algunas palabras no existen.",
    yes: "Sí",
    no: "No",
    keys: "Teclas: ← o N para no, → o Y para sí",
    back: "Atrás",
    stop: "Saltar la prueba",
    result: (size, level) => `Conoces unas ${roughly(size)} palabras (${level})`,
    overClaimed: "Dijiste que sí a una palabra que no existe, así que bajamos un poco el número.",
    next: "El cálculo mejora cada vez que tocas una palabra mientras lees.",
    done: "Empezar a buscar",
    again: "Repetir la prueba",
  },

  tooLarge: (megabytes) => `Este archivo es demasiado grande. El límite es de ${megabytes} MB.`,
  failed: "Algo salió mal",
  failedAdvice: "Legible no pudo mostrar esta página. Tus palabras guardadas están a salvo.",
  tryAgain: "Reintentar",
};
