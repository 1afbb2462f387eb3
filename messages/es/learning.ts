import type { Messages } from "../en";
import { count, number, roughly } from "./format";

export const read: Messages["read"] = {
  title: "Leer con ayuda",
  promise:
    "Abre cualquier texto en inglés. Legible muestra el significado sobre cada palabra que quizá no conozcas.",
  address: "La dirección de una página",
  file: "Un archivo PDF, EPUB, Word, de texto o de subtítulos",
  text: "Pega un texto",
  open: "Abrir",
  bookmarklet:
    "Arrastra este botón a tus marcadores. Luego haz clic en él en cualquier página para leerla aquí.",
  myTexts: "Mis textos",
  deleteText: (title) => `Borrar «${title}»`,
  history: "Páginas leídas",
  clearHistory: "Borrar el historial",
  original: (site) => `Abrir en ${site}`,
  originalFile: "Abrir la página de la biblioteca",
  part: (part, parts) => `Parte ${part} de ${parts}`,
};

export const words: Messages["words"] = {
  size: (size, level) => `Conoces unas ${roughly(size)} palabras (${level})`,
  range: (low, high) => `Probablemente entre ${roughly(low)} y ${roughly(high)}.`,
  chart: (first, last) =>
    `Tu vocabulario con el tiempo: de unas ${roughly(first)} a unas ${roughly(last)} palabras`,
  noChartYet: "Cuando leas y repases, aquí verás cómo crece tu vocabulario.",
  statuses: { all: "Todas", learning: "En estudio", unknown: "Nueva", known: "Conocida" },
  filter: "Qué palabras mostrar",
  find: "Buscar palabra o nota",
  empty:
    "Aún no hay palabras. Haz la prueba de vocabulario, toca palabras mientras lees o importa una lista.",
  noMatch: "Ninguna palabra coincide.",
  chooseAll: (all) => `Elegir todas (${number(all)})`,
  chooseFirst: "Primero elige algunas palabras.",
  remove: "Quitar",
  confirmRemove: "¿Quitar de tu lista las palabras elegidas, con sus notas?",
  changed: (changed) => `${count(changed, "palabra cambiada", "palabras cambiadas")}.`,
  addNote: "Añadir una nota",
  editNote: "Cambiar la nota",
  noteOn: (word) => `Tu nota sobre «${word}»`,
  added: (added) => `Añadiste ${count(added, "palabra")}. Practica en Repaso.`,
};

function wait(minutes: number): string {
  if (minutes < 60) return `${Math.max(1, minutes)} min`;
  return minutes < 1410 ? count(Math.round(minutes / 60), "hora") : count(Math.round(minutes / 1440), "día");
}

export const review: Messages["review"] = {
  left: (due) => `${count(due, "palabra")} por repasar`,
  show: "Ver el significado",
  grades: { again: "Otra vez", hard: "Difícil", good: "Bien", easy: "Fácil" },
  wait,
  keys: "Teclas: Espacio muestra el significado; de 1 a 4, para responder",
  done: "Terminaste por ahora",
  comeBack: (minutes) => `Tu próxima palabra estará lista en ${wait(minutes)}.`,
  empty: "Aún no hay nada que repasar",
  howToAdd:
    "Marca palabras como «En estudio» en Palabras, o añádelas desde «Antes de leer» en cualquier página.",
  chooseWords: "Elegir palabras para aprender",
};

export const transfer: Messages["transfer"] = {
  title: "Importar y exportar",
  importTitle: "Importar palabras",
  formats:
    "Desde Lute, LinguaCafe, LingQ, Anki (texto plano), el vocab.db de un Kindle, una hoja de cálculo, una lista simple o Legible. Antes verás qué va a cambiar.",
  file: "Elige un archivo",
  preview: "Qué va a cambiar",
  recognised: (format) => `Formato: ${format}`,
  whichStatus: (all) => `El archivo no dice si conoces ${count(all, "palabra")}. Añadir como:`,
  overruled: (changed) =>
    `${count(changed, "palabra de tu lista cambiará", "palabras de tu lista cambiarán")} de estado.`,
  unchanged: (same) => `${count(same, "palabra quedará", "palabras quedarán")} igual.`,
  alsoSettings: "También se importan los ajustes, los textos y el historial del archivo.",
  skipped: (rows) => count(rows, "línea omitida", "líneas omitidas"),
  line: (line, text) => `Línea ${line}, «${text}»:`,
  nothingNew: "Ya tienes todo lo que hay en este archivo.",
  confirm: (all) => (all === 0 ? "Importar" : `Importar ${count(all, "palabra")}`),
  done: (all) => `Importaste ${count(all, "palabra")}. Puedes deshacerlo abajo.`,
  exportTitle: "Exportar palabras",
  exports: {
    anki: "Anki: palabras en estudio",
    ankiAll: "Anki: todas mis palabras",
    csv: "Hoja de cálculo (CSV)",
    json: "Todo (JSON)",
  },
};
