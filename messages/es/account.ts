import type { Messages } from "../en";
import { count } from "./format";

export const account: Messages["account"] = {
  title: "Cuenta",
  why: "No necesitas una cuenta. Con una, tienes tus palabras en cualquier equipo o teléfono.",
  signInFirst: "Primero entra en tu cuenta.",
  signUp: "Crear una cuenta",
  signOut: "Cerrar sesión",
  noAccount: "¿Primera vez? Crea una cuenta",
  haveAccount: "Ya tengo una cuenta",
  continueWith: (provider) => `Continuar con ${provider}`,
  name: "Nombre",
  password: "Contraseña",
  oldPassword: "Contraseña actual",
  newPassword: (least) => `Nueva contraseña (${least} caracteres o más)`,
  invitation: "Código de invitación",
  changePassword: "Cambiar la contraseña",
  passwordChanged: "Cambiaste tu contraseña. Se cerró la sesión en los demás equipos.",

  badName: (most) =>
    `El nombre debe tener de 2 a ${most} letras o números. También puede llevar espacios y . _ @ + ' -`,
  badPassword: (least, most) => `La contraseña debe tener de ${least} a ${most} caracteres.`,
  nameTaken: "Ese nombre ya está en uso. Elige otro.",
  wrongPassword: "El nombre o la contraseña no son correctos.",
  tooManyAttempts: "Demasiados intentos. Espera 15 minutos y vuelve a intentarlo.",
  closed: "Aquí no se pueden crear cuentas. Habla con quien administra Legible.",
  badInvitation: "Para crear una cuenta aquí necesitas un código de invitación válido.",
  outsideFailed: "No se pudo entrar. Vuelve a intentarlo.",

  signedOut: "Tu sesión se cerró. Vuelve a entrar.",
  goOnAsGuest: "Continuar sin cuenta",
  otherLearner: "Esta página se abrió para otra persona, así que no se cambió nada. Vuelve a abrirla.",
  needsCookies: "No se guardó nada. Permite las cookies de este sitio y vuelve a abrir la página.",
  tooMuchStored: (megabytes) =>
    `Tu red ya guardó el máximo de hoy (${megabytes} MB). Vuelve a intentarlo mañana o habla con quien administra Legible.`,

  holdings: {
    words: (words) => count(words, "palabra"),
    notes: (notes) => count(notes, "nota"),
    texts: (texts) => count(texts, "texto"),
    history: (pages) => `Un historial de ${count(pages, "página")}`,
    settings: () => "Nivel, idiomas u otros ajustes",
  },
  mergeTitle: "¿Esto es tuyo?",
  mergeQuestion: "Antes de que entraras, alguien guardó esto en este equipo.",
  mergeWaiting: "Alguien guardó datos en este equipo antes de que entraras.",
  mergeAnswer: "Dinos si son tuyos",
  mergeYes: "Sí, añadirlo a mi cuenta",
  mergeNo: "No, borrarlo",

  data: "Tus datos",
  download: "Descargar todos mis datos",
  deleteAll: "Borrar todos mis datos",
  passwordToDelete: "Tu contraseña, para confirmar que eres tú",
  sure: "Entiendo que no podré recuperar mis palabras, notas, textos ni mi cuenta.",
  tickFirst: "Primero marca la casilla.",
  deleteNow: "Borrar todo",
  deleted: "Se borró todo.",

  finish: "Terminar en este equipo",
  finishWhy: "¿Otras personas usan este equipo? Borra aquí tus datos para que no los vean.",
  finishNothing: "Aún no hay nada guardado.",
  finishNow: "Borrar mis datos y terminar",
  finishKeep: "Guardarlos en una cuenta",
};
