"use client";

import { createContext, type ReactElement, type ReactNode, use } from "react";
import type { Locale } from "@/messages";
import { LIVE_CATALOGUES, type LiveMessages } from "@/messages/live";

const LocaleContext = createContext<Locale>("en");

export function LocaleProvider({ locale, children }: { locale: Locale; children: ReactNode }): ReactElement {
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}

export const useText = (): LiveMessages => LIVE_CATALOGUES[use(LocaleContext)];
