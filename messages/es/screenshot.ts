import type { FaultWords } from "../reasons";

export const partFaults = {
  "unclear-heading": [
    "Los títulos se ven apretados o confusos",
    "Da a los títulos más espacio y un fondo liso.",
  ],
  "unclear-contents": ["El índice se ve apretado", "Acorta el índice y separa más sus líneas."],
  "unclear-text": [
    "El texto se ve apretado o confuso",
    "Da al texto letra más grande, más espacio y un fondo liso.",
  ],
  "unclear-figure": ["Las figuras se ven recargadas", "Usa figuras más simples, con espacio alrededor."],
  "loud-ad": ["Los anuncios distraen del texto", "Usa menos anuncios, y más discretos."],
} satisfies Record<string, FaultWords>;

export const partMerits = {
  "clean-heading": "Títulos limpios",
  "clean-contents": "Índice ordenado",
  "clean-text": "Texto limpio y despejado",
  "clean-figure": "Figuras limpias",
};
