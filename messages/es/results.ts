import type { Messages } from "../en";
import { count, number } from "./format";

export const results: Messages["results"] = {
  title: (query) => `Resultados de ${query}`,
  sortBy: "Orden de los resultados",
  sorts: { best: "Mejor", readability: "Texto fácil", visibility: "Diseño claro", provider: "Original" },
  iKnow: "Conozco",
  level: (size, level) => `${number(size)} palabras (${level})`,
  apply: "Aplicar",
  tune: "Prioridades",
  weights: { words: "Texto fácil", looks: "Diseño claro" },
  weightMarks: ["Nada", "Lo normal", "Mucho"],
  library: "Biblioteca",
  minutes: (minutes) => `${minutes} min`,
  kinds: { shop: "Tienda", forum: "Foro", links: "Lista de enlaces" },
  rules: { raise: "Lo subiste", lower: "Lo bajaste", block: "Lo bloqueaste" },
  samples: "Estos resultados son páginas de ejemplo que vienen con Legible.",
  noBrowser:
    "Legible no tiene navegador, así que ordena las páginas solo por su texto. Para arreglarlo, ejecuta:",
  searchedFor: "Se muestran resultados de",
  inEnglish: "En inglés se dice",
  searchAsTyped: (query) => `Buscar «${query}» tal cual`,
  otherTerms: "O bien",
  preview: (size) => `Así lo ve alguien que conoce ${number(size)} palabras. Aquí no puedes marcar palabras.`,
  leavePreview: "Volver a mi nivel",
  didYouMean: "Quizá buscas",
  related: "Temas afines",
  nothing: "No se encontró nada",
  whyNone: {
    "no-match": "Revisa la ortografía, o prueba con menos palabras o más sencillas.",
    providers:
      "Algunas fuentes no respondieron. Vuelve a intentarlo en un minuto o prueba un tema de la página de inicio.",
    offline: "Legible no tiene acceso a internet. Los temas de la página de inicio funcionan sin conexión.",
    "past-the-end": "No hay más resultados para estas palabras.",
    blocked: "Todos los resultados son de sitios que bloqueaste.",
  },
  alsoMwmbl: "Buscar también en el resto de la web.",
  mwmblWarning: "Se usa Mwmbl, que no tiene búsqueda segura.",
};

export const why: Messages["why"] = {
  places: (before, now) => `El buscador le dio el puesto ${before}. Para ti tiene el puesto ${now}.`,
  closeness: {
    subject: "Trata justo de lo que buscas, así que está en el primer grupo.",
    aspect:
      "Trata de un aspecto de lo que buscas, así que está en el primer grupo, pero nunca en primer lugar.",
    explains:
      "Explica lo que buscas, pero su tema principal es otro, así que va después de las páginas sobre tu tema.",
    related: "No explica lo que buscas, así que va después de las páginas que sí lo hacen.",
    other: "Trata sobre todo de otra cosa, así que va después de las páginas sobre tu tema.",
  },
  product: "Dentro de un grupo, el orden sale de multiplicar estos cuatro números.",
  ruled: {
    raise: "Subiste este sitio, así que cuenta el triple.",
    lower: "Bajaste este sitio, así que cuenta un tercio.",
  },
  version: "Es una versión más difícil de otro resultado, así que aparece debajo de él.",
  sorted: {
    readability: "La lista va según cuántas palabras conoces. Estos números solo deciden los empates.",
    visibility: "La lista va según lo claro que es el diseño. Estos números solo deciden los empates.",
    provider: "La lista sigue el orden del buscador. Estos números no se usan.",
  },
  unreadable: "No se pudo leer, así que va después de las demás páginas.",
  factors: {
    relevance: "Trata el tema",
    explains: "Explica",
    readable: "Texto fácil",
    visible: "Diseño claro",
  },
  guessed: "estimado",
  newWords: "Quizá nuevas para ti:",
  picture: "¿Por qué esta imagen?",
  pictureSources: {
    figure: "Es la figura de la página que mejor encaja.",
    illustration:
      "Muestra palabras clave de esta página. La página no tiene una figura propia que se vea bien a este tamaño.",
    generated: "Esta imagen la hizo una IA. No es de la página y puede tener errores.",
    screenshot: "Muestra la parte de arriba de la página.",
  },
  candidates: "La imagen se eligió según la primera de estas líneas.",
  rules: { raise: "Subir", lower: "Bajar", block: "Bloquear" },
  ruleSet: {
    raise: "Las páginas de este sitio saldrán más arriba.",
    lower: "Las páginas de este sitio saldrán más abajo.",
  },
};

export const plan: Messages["plan"] = {
  name: "Plan de estudio",
  title: (query) => `Plan de estudio: ${query}`,
  back: "Volver a los resultados",
  nothing: "No se pudo leer ningún resultado, así que no hay plan.",
  words: "1. Aprende las palabras que comparten estas páginas",
  onPages: (pages, all) => `en ${pages} de ${count(all, "página")}`,
  order: "2. Lee en este orden",
  coverage: (now, then) => `Ahora conoces el ${now}% de sus palabras; al llegar aquí, el ${then}%.`,
  teaches: "Te enseña:",
};

export const report: Messages["report"] = {
  look: "Puntuación del diseño",
  outOf: (points) => `${points} de 100`,
  reasons: "Qué ayuda y qué estorba",
  firstScreen: "La primera pantalla",
  furtherDown: "Más abajo",
  heatMap: "Mapa de calor: el azul ayuda, el rojo estorba",
  outlines: "Partes de la página",
  components: { heading: "Título", contents: "Índice", text: "Texto", figure: "Figura", ad: "Anuncio" },
};
