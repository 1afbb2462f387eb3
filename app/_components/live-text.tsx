"use client";

import { createContext, type ReactElement, type ReactNode, use, useEffect } from "react";
import type { Locale } from "@/messages";
import { LIVE_CATALOGUES, type LiveMessages } from "@/messages/live";
import { surviveTranslation } from "./translated-page";

const LocaleContext = createContext<Locale>("en");

export function LocaleProvider({ locale, children }: { locale: Locale; children: ReactNode }): ReactElement {
  useEffect(surviveTranslation, []);
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}

export const useText = (): LiveMessages => LIVE_CATALOGUES[use(LocaleContext)];
