import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible }, request) => legible.words.predict(await jsonBody(request)));
