import type { Messages } from "../en";

export const waiting: Messages["waiting"] = {
  title: "Tu búsqueda espera su turno",
  stay: "Hay mucha gente buscando. Deja esta página abierta y los resultados aparecerán solos.",
  contact:
    "Wikipedia permite 10 búsquedas por minuto. Permite 200 si quien administra Legible configura LEGIBLE_CONTACT.",
};
