"use server";
import type { ReactNode } from "react";
import type { Outcome } from "../_components/outcome";
import { attemptToRead } from "../_server/attempt";
import { whyPanel } from "./why";

/** `query` is the search's query string, with the card's provider rank as `result`. */
export async function whyHere(query: string): Promise<Outcome<ReactNode>> {
  return attemptToRead((context) =>
    whyPanel(context, Object.fromEntries(new URLSearchParams(String(query)))),
  );
}
