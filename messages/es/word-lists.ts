import type { Messages } from "../en";
import { count, number } from "./format";

const SAVE_AGAIN = "Guarda la lista como CSV o como libro de Excel (.xlsx) y vuelve a intentarlo.";

const skipped: Messages["wordLists"]["skipped"] = {
  title: "Es un título o un comentario.",
  "no-column": "No se eligió una columna de palabras en inglés para esta línea.",
  "no-word": "El lugar de la palabra está vacío.",
  "not-a-word": "No es una palabra ni una frase corta en inglés.",
  "other-language": "Esta palabra está en otro idioma.",
  ignored: "Esta palabra está marcada como ignorada.",
  "not-rated": "No has dicho si conoces esta palabra.",
  "unclear-status": "El estado no está claro. Escribe known, learning o unknown.",
  "other-sheet": "Solo se lee la hoja con más palabras. Guarda esta hoja en un archivo aparte.",
};

export const wordLists: Messages["wordLists"] = {
  formats: {
    lute: "Lute",
    linguacafe: "LinguaCafe",
    lingq: "LingQ",
    anki: "Anki",
    kindle: "Kindle",
    translations: "Traducciones guardadas",
    legible: "Legible",
    spreadsheet: "Hoja de cálculo",
    plain: "Lista de palabras",
  },
  skipped,
  tooLarge: (megabytes) => `El archivo pesa más de ${megabytes} MB. Divídelo en archivos más pequeños.`,
  tooManyRows: (rows) => `El archivo tiene más de ${number(rows)} líneas. Divídelo en archivos más pequeños.`,
  longLine: (line, characters) =>
    `La línea ${line} tiene más de ${number(characters)} caracteres. Pon una palabra en cada línea.`,
  swells: (megabytes) =>
    `La hoja de cálculo pesa más de ${megabytes} MB al descomprimirla. Copia las palabras a un archivo nuevo.`,
  wideSheet: "El archivo tiene demasiadas hojas, filas o columnas. Copia las palabras a un archivo nuevo.",
  empty: "El archivo no tiene palabras.",
  noWords: (line, text, reason) =>
    `No se pudo leer ninguna palabra. La línea ${line} dice «${text}». ${skipped[reason]}`,
  openQuote: (line) => `La línea ${line} abre unas comillas (") que no se cierran. Ciérralas o quítalas.`,
  wrongEncoding: (encoding) =>
    `La codificación del archivo no es ${encoding}, así que sus letras saldrían mal. Suele pasar con el «CSV» normal de Excel. Elige la codificación del archivo, o guárdalo de nuevo como «CSV UTF-8» o .xlsx.`,
  notEnglish: (column, examples) =>
    `La mayoría de las palabras de la columna ${column} no están en inglés. Empieza así: ${examples.map((word) => `«${word}»`).join(", ")}. Elige la columna con las palabras en inglés.`,
  noSuchColumn: (name, columns) =>
    `No existe la columna «${name}». Indica un encabezado o un número del 1 al ${columns}.`,
  columnCount: (tables) =>
    `El archivo tiene ${count(tables, "tabla")}. Indica una columna para cada tabla o una para todas.`,
  fixedColumns: "Este archivo no tiene columnas para elegir.",
  manyNoteTypes: (types) => `El archivo tiene más de ${types} tipos de nota. Exporta menos mazos.`,
  numberedStatus: (line, value) =>
    `La línea ${line} tiene el estado «${value}», que no significa lo mismo en todas las aplicaciones. Escribe known, learning o unknown.`,
  notAList: `Legible no puede leer este archivo como lista de palabras. ${SAVE_AGAIN}`,
  brokenSpreadsheet: `Esta hoja de cálculo está dañada o es de otro tipo. ${SAVE_AGAIN}`,
  ankiPackage: "Es un paquete de Anki. En Anki, exporta «Notas en texto plano» y elige ese archivo.",
  notKindle: "Esta base de datos está dañada o no es el vocab.db de un Kindle.",

  encoding: "Codificación del texto",
  encodings: {
    "utf-8": "Unicode (UTF-8)",
    shift_jis: "Japonés (Shift JIS)",
    gbk: "Chino simplificado (GBK)",
    big5: "Chino tradicional (Big5)",
    "euc-kr": "Coreano (EUC-KR)",
    "windows-1252": "Europa occidental (Windows)",
    "windows-1250": "Europa central",
    "windows-1251": "Cirílico",
    "windows-1253": "Griego",
    "windows-1254": "Turco",
    "windows-1255": "Hebreo",
    "windows-1256": "Árabe, persa",
    "windows-1257": "Báltico",
    "windows-1258": "Vietnamita",
    "windows-874": "Tailandés",
    macintosh: "Europa occidental (Mac antiguo)",
  },
  checkNotes: "Mira las notas de abajo. Si sus letras se ven mal, elige otra codificación.",
  table: (name, rows) => `${name ? `${name}: ` : ""}${count(rows, "fila")}`,
  firstRows: "Las primeras filas",
  word: "Palabra",
  note: "Nota",
  wordColumn: "Las palabras en inglés están en",
  noteColumn: "Las notas están en",
  column: (column, hint) => `Columna ${column}: ${hint}`,
  noColumn: "Ninguna columna",
  tableLeftOut: "Estas filas se omiten. Para incluirlas, elige la columna con sus palabras en inglés.",
  force: "Estas palabras están en inglés. Importarlas de todos modos.",
  otherNotes: (words) => `Ya tienes otra nota u oración para ${count(words, "palabra")}.`,
  yours: "La tuya",
  theirs: "En el archivo",
  replaceNotes: "Reemplazar las mías por las del archivo",
  nothingElse: "Ya tienes todo lo demás de este archivo.",
  keepStatuses: "Mantener el estado de las palabras que ya tengo",
  importUnseen: "Importar ya, sin vista previa",
  luteExport: "Lute: todas mis palabras",
};
