import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ app }, request) => app.answering.predict(await jsonBody(request)));
