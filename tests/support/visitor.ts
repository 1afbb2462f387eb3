// A client with cookies that calls server actions as the browser does, or as it never would.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { LEARNER_TAG } from "@/lib/features/accounts/client";
import { shippedPath } from "@/lib/paths";

const { encodeReply } = createRequire(import.meta.url)(
  "next/dist/compiled/react-server-dom-turbopack/client.edge",
);

/** Every server action in the build, with a page that has it. */
export function serverActions(build = shippedPath()) {
  const { node } = JSON.parse(
    readFileSync(join(build, ".next/server/server-reference-manifest.json"), "utf8"),
  );
  return Object.entries<{ exportedName: string; workers: object }>(node).map(
    ([id, { exportedName, workers }]) => {
      const page = Object.keys(workers).find((worker) => !worker.includes("_not-found")) as string;
      return { id, name: exportedName, page: page.replace(/^app|\/page$/g, "") };
    },
  );
}

export function form(fields: Record<string, string | Blob>) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, value);
  return data;
}

export function visitor(site: string, actions = serverActions()) {
  const cookies = new Map<string, string>();
  async function send(path: string, init: RequestInit = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { cookie, origin: new URL(site).origin, ...init.headers };
    const response = await fetch(site + path, { redirect: "manual", ...init, headers });
    for (const line of response.headers.getSetCookie())
      cookies.set(...(line.split(";")[0].split("=") as [string, string]));
    return { status: response.status, headers: response.headers, text: await response.text() };
  }
  let known = { cookies: "none yet", tag: "" };
  /** What a page that is opened now would name its learner by. */
  async function tag() {
    const present = () => `${cookies.get("legible.guest")} ${cookies.get("legible.session")}`;
    if (known.cookies === present()) return known.tag;
    const found = (await send("/account")).text.match(/(account|guest)\.[\w-]{22}/)?.[0];
    if (found) known = { cookies: present(), tag: found };
    return found ?? "";
  }
  /** `from` is the tag of the page that posts. With null, it names nobody. */
  async function post(path: string, body: BodyInit, headers = {}, from?: string | null) {
    const named = from === null ? {} : { [LEARNER_TAG]: from ?? (await tag()) };
    const reply = await send(path, { method: "POST", body, headers: { ...named, ...headers } });
    return {
      ...reply,
      ok: reply.text.includes('{"ok":true'),
      redirect: reply.headers.get("x-action-redirect")?.split(";")[0],
    };
  }
  async function call(name: string, args: unknown[], headers = {}, from?: string | null) {
    const { id, page } = actions.find((action) => action.name === name) as (typeof actions)[number];
    return post(page, await encodeReply(args), { "next-action": id, ...headers }, from);
  }
  return {
    cookies,
    send,
    tag,
    call,
    submit: (name: string, fields: Parameters<typeof form>[0], from?: string | null) =>
      call(name, [null, form(fields)], {}, from),
    click: (lemma: string, known = true, { sentence = "", from = undefined } = {}) =>
      post("/read/answer", JSON.stringify({ lemma, known, sentence, url: "" }), {}, from),
    words: async () =>
      JSON.parse((await send("/api/vocabulary")).text).answers.map(({ word }) => word) as string[],
  };
}

/** A made-up word for each number, which no rule of English turns into another. */
export const wordNumber = (number: number) =>
  `zq${[...`${number}`].map((digit) => "bcfhjkmnpv"[+digit]).join("")}x`;
