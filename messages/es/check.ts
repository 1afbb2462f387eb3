import type { CheckMessages } from "../en/check";
import { count, number } from "./format";

export const check: CheckMessages = {
  promise:
    "¿Escribes para estudiantes? Mira si tu página tiene un texto fácil y un diseño claro, y qué cambiar primero.",
  audience: "Tus lectores conocen",
  file: "Un archivo HTML, su carpeta o zip, un PDF o una captura de pantalla",
  chooseFile: "Elegir archivo",
  chooseFolder: "Elegir carpeta",
  orDrop: "o suéltalo aquí",
  text: "O pega un texto",
  checkAddress: "Evaluar dirección",
  checkFile: "Evaluar archivo",
  checkText: "Evaluar texto",
  checkAgain: "Evaluar de nuevo",
  checking: "Evaluando…",
  notKept: "Legible no guarda lo que evalúas.",
  forget: "Borrar todo",
  confirmForget: "¿Borrar el texto y los informes?",
  page: "Página",
  yourText: "Tu texto",

  notEnglish: "Este texto no está en inglés.",
  localFile: "Eso es un archivo de tu equipo. Elige abajo el archivo o su carpeta.",
  filesChanged: "Tus archivos cambiaron. Elígelos otra vez para evaluar los nuevos.",
  folderTooLarge: (megabytes, files) =>
    `Esta carpeta es demasiado grande. El límite es de ${megabytes} MB, en ${number(files)} archivos. Elige una que tenga solo la página, sus estilos y sus imágenes.`,
  siteProblems: {
    "zip-broken": () => "Este zip está vacío, dañado o incompleto. Créalo de nuevo o elige la carpeta.",
    "zip-encrypted": () => "Este zip tiene contraseña. Crea uno sin contraseña o elige la carpeta.",
    "zip-too-large": (megabytes) =>
      `Este zip ocupa demasiado al abrirlo. El límite es de ${megabytes} MB. Comprime solo la página, sus estilos y sus imágenes.`,
    "zip-too-many": (_megabytes, files) =>
      `Este zip tiene demasiados archivos. El límite es de ${number(files)}. Comprime solo la página, sus estilos y sus imágenes.`,
    "no-page": () => "No hay ninguna página en esta carpeta o zip. Hace falta un archivo como index.html.",
    "no-such-page": () => "Esa página no está en esta carpeta o zip.",
  },
  privateAddress: (host) =>
    `Evalúa en su lugar la carpeta de la página, o un zip de ella. Si la página la genera un programa, guárdala antes desde tu navegador como página web completa. Si tú administras Legible, también puedes iniciarlo con LEGIBLE_ALLOW_HOSTS=${host}.`,
  cameAlone: (names) =>
    `Esta página necesita archivos que no vinieron con ella: ${names}. Evalúa toda su carpeta, o un zip de ella, para verla como tus lectores.`,
  notInFolder: (names) =>
    `Esta página necesita archivos que no están aquí: ${names}. Evalúa una carpeta que los incluya, o corrige los enlaces.`,
  stylesElsewhere:
    "Si sus estilos están en otro sitio, cópialos a la carpeta de la página y evalúala. También puedes evaluar una captura de pantalla.",
  yourPicture: "Tu imagen",
  pixelsOnly:
    "Esta puntuación sale solo de la imagen. Da la dirección o la carpeta de la página para ver un informe más completo.",

  coverage: "Palabras que conocen tus lectores",
  coverageGoal: "Necesitan cerca del 98% para leer sin ayuda.",
  explains: "Probabilidad de que explique",
  changes: "Haz estos cambios, en este orden",
  changesNote: "Cada puntuación cuenta ese cambio y los anteriores.",
  noChanges: "Legible no encontró nada que cambiar en el diseño.",
  scoreAfter: (points) => `Puntuación después: ${points}`,
  estimate: "estimada",
  wayToEasy: (percent) => `Es el ${percent}% del camino hasta «Diseño claro».`,
  width: (pixels) => `Un buen ancho para este texto es ${pixels} px.`,
  also: (advice) => `Esto pide otro cambio. ${advice}`,
  moreToDo: "Esta página necesita más cambios. Haz estos y evalúala otra vez para ver los siguientes.",
  allStyles: "Los mismos cambios en CSS",
  allStylesNote: "Legible probó estas reglas en una copia de tu página. Añádelas al final de tus estilos.",
  notInStyles: (places) =>
    `Estas reglas no bastan para ${places.length > 1 ? "los cambios" : "el cambio"} ${places.join(", ")}. Haz tú el resto.`,
  now: "Ahora",
  after: "Con los cambios que Legible probó",
  hardestWords: "Las palabras más difíciles en cada nivel",

  writing: "Las palabras",
  hardWords: "Palabras difíciles",
  longSentences: "Oraciones largas",
  hardCount: (words) => count(words, "palabra difícil", "palabras difíciles"),
  easierCount: (words) => `${number(words)} con una más fácil`,
  longCount: (sentences, longest) =>
    `${count(sentences, "oración", "oraciones")} de más de ${longest} palabras`,
  words: (words) => count(words, "palabra"),
  howToMark: "Elige una marca para ver ayuda. Las flechas del teclado pasan de una a otra.",
  allEasy: "Tus lectores deberían conocer estas palabras, y ninguna oración es larga.",
  onlyTheStart:
    "El texto es largo, así que solo se marca el principio. Pega el resto para evaluarlo también.",
  textChanged: "Cambiaste el texto después de que se hicieran estas marcas.",
  editText: "Editar este texto",
  confirmReplace: "¿Poner esto en lugar del texto que pegaste?",
  copy: "Copiar el texto",
  copied: "Copiado",
  easier: "Más fácil, si encaja:",
  use: (word) => `Usar «${word}»`,
  means: "Significa:",
  noEasier:
    "Legible no tiene aquí una palabra más fácil que sea segura. Si tus lectores necesitan esta, déjala y explícala.",
  splitIt: (longest) => `Divídela en oraciones de ${longest} palabras como máximo.`,
  sentence: "Escribe la oración de otra forma",
  saveSentence: "Usar esta oración",
  next: "Siguiente",

  since: {
    title: "Desde tu última evaluación",
    nothing: "Las puntuaciones son las mismas.",
    look: (from, to) => `Puntuación del diseño: ${from} → ${to}.`,
    mended: (fault) => `Corregido: ${fault}`,
    newFault: (fault) => `Nuevo: ${fault}`,
    coverage: (from, to) => `Palabras que conocen tus lectores: ${from}% → ${to}%`,
    hardWords: (from, to) => `Palabras difíciles: ${from} → ${to}`,
    wordsGone: (words) => `Palabras difíciles que ya no están: ${words}`,
    wordsAdded: (words) => `Palabras difíciles nuevas: ${words}`,
    longSentences: (from, to) => `Oraciones largas: ${from} → ${to}`,
    otherAudience: "Esa evaluación era para otros lectores, así que no se comparan las palabras.",
  },
};
