import type { LiveMessages } from "../en/live";
import { count } from "./format";

export const reader: LiveMessages["reader"] = {
  beforeYouRead: "Antes de leer",
  gain: (words, before, after) => `${count(words, "palabra")}: ${before}% → ${after}%`,
  ready: "Conoces suficientes palabras para leer esto sin ayuda.",
  noKeyWords: "No hay palabras que aprender antes.",
  times: (times) => count(times, "vez", "veces"),
  findingMeanings: "Buscando los significados…",
  tapHelp: "Toca una palabra para ver su significado. «?» indica que Legible tiene dudas.",
  clickHelp:
    "Señala una palabra marcada para ver su significado, y haz clic si la conoces. Haz clic en cualquier otra que sea nueva para ti. «?» indica que Legible tiene dudas.",
  keys: "Teclas: ← → para moverte, N y P buscan palabras nuevas, Enter hace clic, M muestra más, U deshace.",

  options: "Opciones de lectura",
  typeSize: "Tamaño de letra",
  glosses: "Significados",
  glossModes: { above: "Encima", tap: "Al tocar", off: "Ocultos" },
  speechRate: "Velocidad de la voz",

  listen: "Escuchar",
  pause: "Pausar",
  listenFromHere: "Escuchar desde aquí",
  speechProblems: {
    "no-voice": "Este navegador no tiene voz en inglés. Puedes añadir una en los ajustes de tu equipo.",
    failed: "La voz de este navegador no funcionó. Vuelve a intentarlo.",
  },
  openLink: "Abrir el enlace",

  translate: "Traducir la oración",
  translating: "Traduciendo… La primera vez puede tardar un minuto.",
  byMachine: "Traducción automática. Puede tener errores.",
  noTranslator: "Este navegador no traduce oraciones y este sitio no tiene servidor de traducción.",
  noLanguage: "Para traducir oraciones, elige tu idioma materno en Ajustes.",
  translationProblems: {
    browser: "Este navegador no pudo traducir la oración.",
    unreachable: "No se puede conectar con Legible. Revisa tu conexión.",
    language: "El servidor de traducción no tiene tu idioma.",
    key: "El servidor de traducción no aceptó la clave de este sitio.",
    busy: "El servidor de traducción está ocupado. Vuelve a intentarlo en un minuto.",
    slow: "El servidor de traducción tardó demasiado.",
    server: "El servidor de traducción no funciona.",
  },
};
