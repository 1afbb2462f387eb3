import type { Messages } from "../en";
import { thumbnail as english } from "../en/thumbnail";

export const thumbnail: Messages["thumbnail"] = {
  problems: {
    "models-busy": "La herramienta que elige imágenes está ocupada.",
    "models-failed": "La herramienta que elige imágenes se detuvo al leer esta página.",
    "token-refused": "El servicio de imágenes no aceptó nuestra clave.",
    "no-credit": "No queda saldo para el servicio de imágenes.",
    busy: "El servicio de imágenes está ocupado.",
    "too-slow": "El servicio de imágenes tardó demasiado.",
    unreachable: "No pudimos conectar con el servicio de imágenes.",
    "service-error": "El servicio de imágenes tuvo un error.",
    "not-an-image": "El servicio de imágenes no envió una imagen.",
    "daily-cap": "Hoy ya no se pueden crear más imágenes.",
    "models-missing": "La herramienta que elige imágenes aún no está lista.",
    "download-failed": "No pudimos descargar la herramienta que elige imágenes.",
    "download-damaged": "La herramienta que elige imágenes se dañó al descargarla.",
  },
  advice: english.advice,
  sources: {
    generated: "Hecha con IA",
    figure: "De la página",
    illustration: "Palabras clave",
    screenshot: "Captura",
  },
  origins: { title: "Título", summary: "Resumen" },
};
