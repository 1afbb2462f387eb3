import type { Messages } from "../en";
import { number } from "./format";

export const errors: Messages["errors"] = {
  emptyQuery: "Escribe algo para buscar.",
  longQuery: (limit) => `Es demasiado largo. Una búsqueda puede tener hasta ${limit} caracteres.`,
  tooDeep: (limit) => `Solo se pueden mostrar los primeros ${limit} resultados. Prueba con otras palabras.`,
  badValue: (name, rule) => `El valor de «${name}» no es válido (${rule}).`,
  badAddress: "Eso no es una dirección web. Debe ser como https://example.org/page.",
  badJson: "La solicitud debe estar en JSON.",
  longText: (limit) => `Es demasiado largo. Un texto puede tener hasta ${number(limit)} caracteres.`,
  noText: "No hay texto que leer.",
  noFile: "Primero elige un archivo.",
  tooLarge: (megabytes) => `Es demasiado grande. El límite es de ${megabytes} MB.`,
  tooManyAnswers: (limit) => `Legible guarda hasta ${number(limit)} respuestas por persona.`,
  tooManyDocuments: (limit) => `Puedes guardar hasta ${limit} textos. Primero borra algunos.`,
  badArchive: "Este archivo JSON está dañado o no es de Legible.",
  tooHard: "Es demasiado grande o complejo para leerlo. Prueba con una parte más pequeña.",
  tooFast: "Demasiadas solicitudes. Espera un minuto y vuelve a intentarlo.",
  foreignHost:
    "Legible no responde en esta dirección. Pon en LEGIBLE_PUBLIC_URL la dirección que usan los lectores.",
  foreignOrigin: "Esta solicitud vino de otro sitio.",
  notFound: "No hay nada en esta dirección.",
  unavailable:
    "Legible no puede acceder a sus datos ahora. No se cambió nada. Vuelve a intentarlo en un rato.",
  diskFull: "El disco está lleno y no se puede guardar nada. Avisa a quien administra Legible.",
  unexpected: "Algo salió mal. Vuelve a intentarlo.",
};

export const problems: Messages["problems"] = {
  "bad-address": "Legible no puede abrir esta dirección.",
  "private-address": "Esta página está en una red privada, así que Legible no la abrió.",
  "vpn-address":
    "Una VPN oculta la dirección real de este sitio, así que Legible no lo abrió. Añade 198.18.0.0/15 a LEGIBLE_ALLOW_HOSTS.",
  offline: "Legible está en modo sin conexión, así que no abrió esta página.",
  unreachable: "No se pudo conectar con el sitio.",
  "bad-certificate": "La conexión con el sitio no es segura.",
  "untrusted-certificate":
    "Legible no confía en el certificado de este sitio. Si tu red inspecciona el tráfico seguro, pon su archivo de certificado en NODE_EXTRA_CA_CERTS.",
  timeout: "El sitio tardó demasiado en responder.",
  "too-large": "Esta página es demasiado grande para leerla.",
  "redirect-loop": "Esta página redirige una y otra vez.",
  disallowed: "El robots.txt del sitio pide que no leamos esta página.",
  "not-found": "No se encontró esta página.",
  forbidden: "El sitio se negó a mostrar esta página.",
  "rate-limited": "El sitio tiene demasiadas solicitudes y nos pidió esperar.",
  "wikimedia-refused":
    "Wikimedia rechazó a Legible. Revisa que LEGIBLE_CONTACT tenga tu correo o dirección web.",
  "wikimedia-wait":
    "Wikimedia nos pidió esperar. Permite más si LEGIBLE_CONTACT tiene tu correo o dirección web.",
  "server-error": "El sitio tiene un error.",
  "bot-check": "Bloqueada: el sitio comprueba primero que eres una persona.",
  "cookie-wall": "No se puede leer: un aviso de cookies tapa la página.",
  "not-english": "Esta página no está en inglés.",
  password:
    "Este PDF pide una contraseña. Ábrelo, guarda o imprime una copia sin contraseña y prueba con ella.",
  scanned:
    "Este PDF solo tiene imágenes del texto, como un escaneo. Haz una copia con reconocimiento de texto (OCR) y prueba con ella.",
  "no-text": "Esta página no tiene texto que leer.",
  "unsupported-type": "Legible no puede leer este tipo de archivo.",
  "old-word":
    "Es un archivo antiguo de Word (.doc). Ábrelo en Word, guárdalo como .docx y vuelve a intentarlo.",
  "locked-office":
    "Este archivo de Office tiene contraseña. Guarda una copia sin ella y vuelve a intentarlo.",
  "broken-file": "Este archivo está dañado y no se puede leer.",
  locked:
    "Este libro está protegido (DRM) y solo se abre en la aplicación de su tienda. Usa una copia sin DRM.",
  "too-complex": "Esta página es demasiado compleja para leerla.",
  "broken-install":
    "Una parte de Legible no arranca en este equipo. Ejecuta «legible doctor» para ver por qué.",
  "too-hard": "Leer esta página exigió demasiado tiempo o memoria.",
  busy: "Legible está muy ocupado. Vuelve a buscar en un minuto.",
  "no-browser": "Legible no tiene navegador, así que no puede ver esta página.",
  frozen: "Esta página bloqueó el navegador y no pudimos verla.",
  "browser-crashed": "El navegador se detuvo al mostrar esta página.",
  blank: "Esta página se ve en blanco en un navegador.",
  "page-size":
    "Las páginas de este PDF son demasiado grandes o pequeñas para verlas. Cada lado debe medir entre 2,54 cm y 5 m.",
  "huge-pictures":
    "Las imágenes de este PDF son demasiado grandes. Una página puede tener hasta 150 millones de píxeles. Guarda una copia más pequeña y prueba con ella.",
  "slow-to-draw":
    "Este PDF tarda demasiado en dibujarse. El límite es de 4 segundos por pantalla. Guarda una copia más sencilla y prueba con ella.",
  "styles-missing": "Los estilos de esta página no cargaron, así que no podemos evaluar su diseño.",
};

export const omissions: Messages["omissions"] = {
  damaged: "Algunas partes de este archivo faltan o están dañadas, y no aparecen aquí.",
  locked: "Algunas partes de este archivo están protegidas (DRM) y no aparecen aquí.",
  scanned: "Algunas páginas son solo imágenes y Legible no puede leer su texto.",
  unsupported: "Legible no puede mostrar algunas partes de este archivo.",
  "missing-pictures": "Algunas imágenes no se pueden mostrar.",
  "too-long": "Este archivo es demasiado largo y su final no aparece aquí.",
};

export const providerProblems: Messages["providerProblems"] = {
  slow: "tardó demasiado.",
  offline: "no se consultó, porque Legible está en modo sin conexión.",
  unreachable: "no respondió.",
  "rate-limited": "tiene demasiadas solicitudes y nos pidió esperar.",
  "untrusted-certificate":
    "tiene un certificado en el que Legible no confía. Si tu red inspecciona el tráfico seguro, pon su archivo de certificado en NODE_EXTRA_CA_CERTS.",
  "wikimedia-refused": "rechazó la búsqueda. Revisa que LEGIBLE_CONTACT tenga tu correo o dirección web.",
  "wikimedia-wait": "nos pidió esperar. Permite más si LEGIBLE_CONTACT tiene tu correo o dirección web.",
  paced: "no permite más búsquedas por ahora. Vuelve a intentarlo en un minuto.",
  "needs-contact":
    "permite pocas búsquedas por minuto hasta que LEGIBLE_CONTACT tenga tu correo o dirección web.",
  refused: "rechazó la búsqueda.",
  "bad-key": "rechazó la clave. Revisa LEGIBLE_BRAVE_KEY.",
  "json-off": "no responde en JSON. Añade json a search.formats en su settings.yml.",
  "engines-down": "no recibió respuesta de sus buscadores.",
  "no-index": "no tiene ese libro con un índice de búsqueda. Revisa LEGIBLE_KIWIX_BOOK.",
  "bad-reply": "envió una respuesta que Legible no puede leer.",
  failed: "tiene un error.",
};

export const providerNames: Messages["providerNames"] = {
  library: "La biblioteca",
  "simple-wikipedia": "Wikipedia en inglés simple",
  wikipedia: "Wikipedia",
  mwmbl: "Mwmbl",
  searxng: "SearXNG",
  brave: "Brave Search",
  kiwix: "Kiwix",
};
