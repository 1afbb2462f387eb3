import type { Messages } from "../en";
import { asPercent, type Facts, tenths, visibilityMessages, whole } from "../reasons";
import { count } from "./format";
import { partFaults, partMerits } from "./screenshot";

const text = ({ partly }: Facts): string => (partly ? "Parte del texto" : "El texto");
const las = ({ partly }: Facts): string => (partly ? "Algunas" : "Las");
const much =
  (rest: string) =>
  (facts: Facts): string =>
    `${facts.value > 0.9 ? "El texto" : `El ${asPercent(facts)} del texto`} ${rest}`;

export const visibility: Messages["visibility"] = visibilityMessages(
  {
    "small-text": [
      (f) => `${text(f)} tiene letra pequeña: ${tenths(f)} px`,
      "Pon el texto principal a 18 px (14 pt).",
    ],
    "huge-text": [much("es muy grande"), "Pon el texto principal a 18 px (14 pt)."],
    "long-lines": [
      (f) => `${las(f)} líneas son largas: unas ${whole(f)} letras`,
      "Estrecha la columna de texto a unas 70 letras por línea.",
    ],
    "short-lines": [
      much("está en líneas muy cortas"),
      "Ensancha la columna de texto a unas 70 letras por línea.",
    ],
    "tight-lines": [(f) => `${las(f)} líneas están muy juntas`, "Pon el interlineado en 1.6."],
    "loose-lines": [much("tiene líneas muy separadas"), "Pon el interlineado en 1.6."],
    "tight-letters": [(f) => `${las(f)} letras están muy juntas`, "Usa un espacio normal entre letras."],
    "wide-letters": [(f) => `${las(f)} letras están muy separadas`, "Usa un espacio normal entre letras."],
    "tight-words": [(f) => `${las(f)} palabras están muy juntas`, "Usa un espacio normal entre palabras."],
    "wide-words": [(f) => `${las(f)} palabras están muy separadas`, "Usa un espacio normal entre palabras."],
    "faint-text": [
      (f) => `${text(f)} es ${f.value < 4.5 ? "tenue" : "algo tenue"}: contraste de ${tenths(f)} a 1`,
      "Usa texto casi negro (#222) sobre fondo claro, o casi blanco (#eee) sobre fondo oscuro.",
    ],
    "thin-text": [(f) => `${las(f)} letras son finas`, "Pon el grosor del texto principal en 400 (normal)."],
    "bold-text": [
      (f) => `${text(f)} está en negrita`,
      "Pon el grosor del texto principal en 400 (normal) y reserva la negrita para las palabras clave.",
    ],
    "long-paragraphs": [
      (f) => `${f.partly ? "Algunos" : "Los"} párrafos son largos`,
      "Divide los párrafos largos en otros de unas 50 palabras.",
    ],
    "no-gaps": [
      (f) => `Poco espacio entre ${f.partly ? "algunos " : ""}párrafos`,
      "Deja un espacio de 1em debajo de cada párrafo.",
    ],
    "no-margin": [
      (f) => `${text(f)} llega al borde de la pantalla`,
      "Deja un margen de 24 px a ambos lados del texto.",
    ],
    capitals: [
      much("está en mayúsculas"),
      "Escribe el texto principal en minúsculas. Deja las mayúsculas para etiquetas cortas.",
    ],
    italic: [
      much("está en cursiva"),
      "Quita la cursiva del texto principal. Resérvala para unas pocas palabras.",
    ],
    underlined: [much("está subrayado o tachado"), "Subraya solo los enlaces."],
    centred: [much("está centrado"), "Alinea el texto principal a la izquierda."],
    "end-aligned": [
      much("está alineado al lado contrario"),
      "Alinea el texto principal al lado donde empiezan sus líneas.",
    ],
    justified: [
      much("está justificado"),
      "Alinea el texto principal solo a la izquierda. El texto justificado deja espacios desiguales.",
    ],
    monospace: [
      much("tiene letra de máquina de escribir"),
      "Usa una fuente sencilla, como Arial. Reserva las de ancho fijo para el código.",
    ],
    decorative: [
      much("tiene letra decorativa"),
      "Usa una fuente sencilla, como Arial, en el texto principal.",
    ],
    shadowed: [much("tiene sombra o contorno"), "Quita las sombras y los contornos del texto principal."],
    blurred: [much("está borroso"), "Quita el desenfoque del texto."],
    "on-picture": [
      much("está sobre una imagen o un patrón"),
      "Pon texto oscuro (#222) sobre un fondo blanco y liso.",
    ],
    "loud-background": [
      much("está sobre un color muy intenso"),
      "Pon texto oscuro (#222) sobre un fondo blanco y liso.",
    ],
    "loud-text": [
      much("tiene un color muy intenso"),
      "Pon el texto principal casi negro (#222), o casi blanco (#eee) en una página oscura.",
    ],
    "many-links": [
      much("está hecho de enlaces"),
      "Quita enlaces hasta que sean como mucho una cuarta parte del texto.",
    ],
    overlapping: [
      much("se monta sobre otro texto"),
      "Pon el interlineado en 1.6 y da a cada bloque su propio espacio.",
    ],
    clipped: [much("está cortado"), "Deja que el texto pase de línea y que su caja crezca con él."],
    rotated: [much("está inclinado o deformado"), "Mantén el texto horizontal y con su forma normal."],
    overflowing: [much("se sale de la pantalla"), "Ajusta la página al ancho de la pantalla."],
    "many-fonts": [(f) => `El texto usa ${whole(f)} fuentes`, "Usa una sola fuente en el texto principal."],
    "many-colours": [
      (f) => `El texto usa ${whole(f)} colores`,
      "Usa un solo color en el texto principal: #222, o #eee en una página oscura.",
    ],
    "many-sizes": [
      (f) => `El texto usa ${whole(f)} tamaños`,
      "Usa un solo tamaño en el texto principal: 18 px (14 pt).",
    ],
    "little-text": ["Hay poco texto que leer", "Pon la explicación en la página como texto."],
    "weak-headings": [
      ({ value }) => (value === 0 ? "No hay títulos claros" : "Los títulos no destacan"),
      "Pon los títulos en negrita y a 1.5 veces el tamaño del texto, y el principal a 2 veces.",
    ],
    "few-headings": ["Texto largo con pocos títulos", "Añade un título cada 120 palabras, más o menos."],
    "no-contents": ["No hay índice", "Añade un índice corto al principio."],
    "no-figures": [
      "No hay figuras en las primeras pantallas",
      "Tras el primer párrafo, añade una imagen o un diagrama grande que explique el tema.",
    ],
    "distorted-pictures": ["Algunas imágenes están estiradas", "Mantén las proporciones de cada imagen."],
    "broken-pictures": [
      (f) => count(whole(f), "imagen no cargó", "imágenes no cargaron"),
      "Arregla o quita las imágenes que no cargan.",
    ],
    moving: ["Algo no deja de moverse", "Evita que las animaciones y los videos empiecen solos."],
    "text-covered": [
      (f) => `Algo tapa el ${asPercent(f)} del texto inicial`,
      "Quita las ventanas emergentes y las barras fijas que tapan el texto.",
    ],
    "screen-covered": [
      (f) => `Hay avisos o ventanas que tapan el ${asPercent(f)} de la pantalla`,
      "Quita las ventanas emergentes y las barras fijas que tapan el texto.",
    ],
    ads: [
      (f) => `Los anuncios ocupan el ${asPercent(f)} de la pantalla`,
      "Quita los anuncios o ponlos debajo del artículo.",
    ],
    "ads-in-text": [
      (f) => `${count(whole(f), "anuncio interrumpe", "anuncios interrumpen")} el texto`,
      "Quita los anuncios o ponlos debajo del artículo.",
    ],
    "little-room": [
      (f) => `El artículo ocupa solo el ${asPercent(f)} de la pantalla`,
      "Da al artículo al menos una cuarta parte de la pantalla.",
    ],
    "late-start": [
      "El texto empieza muy abajo",
      "Empieza la explicación en los primeros 500 px de la página.",
    ],
    clutter: [
      (f) => `Unos ${whole(f)} enlaces y botones alrededor del texto`,
      "Deja como mucho 20 enlaces y botones alrededor del artículo.",
    ],
    "unclear-article": [
      "Partes del artículo se ven recargadas o confusas",
      "Da más espacio y un fondo liso a las partes marcadas del artículo.",
    ],
    "busy-surroundings": [
      "La página se ve recargada alrededor del texto",
      "Simplifica las partes marcadas de la página.",
    ],
    ...partFaults,
    "unclear-picture": [
      "Partes de la página se ven recargadas o confusas",
      "Da a las partes marcadas letra más grande, más espacio y un fondo liso.",
    ],
  },
  {
    "good-size": (f) => `Buen tamaño de letra: ${tenths(f)} px`,
    "good-lines": "Buen largo de línea",
    "good-spacing": "Buen interlineado",
    "good-contrast": "Buen contraste",
    "short-paragraphs": "Párrafos cortos",
    "clear-headings": "Títulos claros",
    "many-headings": "Dividido con títulos",
    contents: "Tiene índice",
    figures: "Figuras junto al texto",
    "clean-article": "Artículo despejado",
    "calm-surroundings": "Pocas distracciones",
    ...partMerits,
    "clean-picture": "Página despejada",
  },
  {
    "small-text": "Letra pequeña",
    "huge-text": "Letra muy grande",
    "long-lines": "Líneas largas",
    "short-lines": "Líneas muy cortas",
    "loose-lines": "Líneas muy separadas",
    "faint-text": "Texto tenue",
    capitals: "Mayúsculas",
    italic: "Letra cursiva",
    underlined: "Texto subrayado",
    centred: "Texto centrado",
    "end-aligned": "Texto mal alineado",
    justified: "Espacios desiguales",
    monospace: "Letra de máquina",
    decorative: "Letra decorativa",
    shadowed: "Letra con sombra",
    blurred: "Texto borroso",
    "on-picture": "Texto sobre una imagen",
    "loud-background": "Fondo de color intenso",
    "loud-text": "Texto de color intenso",
    "many-links": "Muchos enlaces",
    overlapping: "Texto superpuesto",
    clipped: "Texto cortado",
    rotated: "Texto inclinado",
    overflowing: "Más ancha que la pantalla",
    "many-fonts": "Muchos tipos de letra",
    "many-colours": "Muchos colores",
    "many-sizes": "Muchos tamaños de letra",
    "broken-pictures": "Faltan imágenes",
    "text-covered": "Algo tapa el texto",
    "screen-covered": "Ventanas que estorban",
    ads: "Muchos anuncios",
    "ads-in-text": "Anuncios dentro del texto",
    "little-room": "Poco espacio para el texto",
    clutter: "Muchos enlaces alrededor",
    "good-size": "Buen tamaño de letra",
  },
  {
    "not-a-picture": "Este archivo no es una imagen PNG o JPEG completa.",
    "picture-size":
      "La imagen debe tener al menos 100 píxeles por lado y como máximo 120 millones de píxeles en total.",
    blank: "La imagen está en blanco.",
  },
);
