import type { Messages } from "../en";

export const teaching: Messages["teaching"] = {
  level: (level) => `Nivel ${level}`,

  shortWay: "Versión corta",
  keyPassages: "Solo los pasajes clave",
  isShort: "Estos son solo los pasajes clave.",
  noKeyPassages: "No se encontraron pasajes clave en este texto.",
  readWhole: "Leer el texto completo",

  share: "Compartir",
  shared: "Compartido por enlace",
  private: "Solo tú puedes ver este texto. Con un enlace, otras personas pueden leerlo con ayuda a su nivel.",
  makeLink: "Crear un enlace",
  whoSees: "Cualquiera con este enlace puede leer el texto. No verá nada más de lo tuyo.",
  onlyHere:
    "Esta dirección solo funciona en este equipo. Para compartirla, abre Legible con la dirección que usan los demás.",
  link: "El enlace",
  copy: "Copiar",
  copied: "Copiado",
  withdraw: "Anular el enlace",
  confirmWithdraw: "¿Anular el enlace? Dejará de funcionar para todos y para siempre.",
  linkGone: "Este enlace no funciona. Puede que lo hayan anulado. Pregunta a quien te lo envió.",

  print: "Imprimir",
  handout: "Ficha",
  back: "Volver al texto",
  forLevel: "Para",
  myWords: "Mi vocabulario",
  language: "Significados en",
  style: "Mostrar significados",
  styles: { above: "Encima", list: "En una lista" },
  markedFor: (level) => `Significados para ${level}`,
  wordList: "Lista de palabras",
};
