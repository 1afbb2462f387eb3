import type { Messages } from "../en";
import { number, plural } from "./format";

export const books: Messages["books"] = {
  contents: "Índice",
  counting: "Contando las palabras…",
  legend: "Tiempo de lectura · palabras que conoces",
  beginning: "Comienzo",
  part: (part) => `Parte ${part}`,
  time: (minutes) => (minutes < 90 ? `${minutes} min` : `${number(Math.round(minutes / 60))} h`),
  known: (percent) => `${percent}% de las palabras`,
  pages: (list, count) => `${plural(count, "Página")} ${list}.`,
  tooManyPictures: (megabytes) =>
    `Puedes guardar hasta ${number(megabytes)} MB de archivos con imágenes. Primero borra algunos textos.`,
};
