import type { Messages } from "../en";
import { number } from "./format";

export const site: Messages["site"] = {
  name: "Legible",
  tagline: "Encuentra páginas en inglés a tu nivel",
  promise:
    "Legible lee cada resultado. Pone primero las páginas que explican bien, tienen un diseño claro y usan palabras que conoces.",
  topics: "Prueba con",
  menu: "Menú",
  skip: "Saltar al contenido",
  read: "Leer",
  words: "Palabras",
  review: "Repaso",
  settings: "Ajustes",
  signIn: "Entrar",
  check: "Evaluar mi página",
  credits: "Créditos",
  thanks: "Legible es software libre con licencia MIT. Se basa en el trabajo de estas personas.",
  pages: "Páginas",
  page: (page) => `Página ${page}`,
  previous: "Anterior",
  next: "Siguiente",
  save: "Guardar",
  number,
  date: (date) => date.toLocaleDateString("es", { dateStyle: "medium" }),
};

export const placement: Messages["placement"] = {
  title: "¿Conoces esta palabra?",
  offer: "Mide tu vocabulario en un minuto.",
  start: "Hacer la prueba",
  skip: "Ahora no",
  needsScript: "La prueba necesita JavaScript. También puedes elegir tu nivel en la página de inicio.",
};

export const settings: Messages["settings"] = {
  locale: { label: "Idioma del sitio", unset: "El de mi navegador" },
  firstLanguage: {
    label: "Mi idioma materno (hace más fáciles algunas palabras en inglés)",
    unset: "Otro idioma o sin indicar",
  },
  glossLanguage: { label: "Idioma de los significados", unset: "El mío, si hay diccionario" },
  keepHistory: "Guardar un historial de las páginas que leo",
  savedAtOnce: "Los cambios se guardan al instante.",
  sites: "Mis sitios",
  noSites: "Para subir, bajar o bloquear un sitio, abre «¿Por qué aquí?» en uno de sus resultados.",
};
