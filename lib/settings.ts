import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { isHostRule } from "./hosts";
import { wholeNumber } from "./input";
import { Refusal } from "./refusal";

export const PROVIDER_NAMES = [
  "library",
  "simple-wikipedia",
  "wikipedia",
  "mwmbl",
  "searxng",
  "brave",
  "kiwix",
] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

const address = z
  .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
  .transform((url) => url.replace(/\/+$/, ""));
const list = <Item>(item: z.ZodType<Item, string>): z.ZodType<Item[]> =>
  z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
const text = z.string().optional();
const headerText = z
  .string()
  .regex(/^[ -~]+$/, "must be plain ASCII text")
  .optional();
const toggle = z.stringbool({ error: "must be 1 or 0" });
const hostRules = list(
  z
    .string()
    .refine(isHostRule, { error: (issue) => `has "${issue.input}", which is not a host or CIDR range` }),
).default([]);

const schema = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  LEGIBLE_HOST: z.string().default("127.0.0.1"),
  LEGIBLE_PUBLIC_URL: address.optional(),
  LEGIBLE_CONTACT: headerText,
  // Other programs take "proxy.school:8080" to mean http, so it is often set that way.
  HTTPS_PROXY: z
    .string()
    .transform((text) => (text.includes("://") ? text : `http://${text}`))
    .pipe(address)
    .optional(),
  NO_PROXY: text,
  LEGIBLE_DATA_DIR: text,
  LEGIBLE_MODELS_DIR: text,
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgresql://")
    .optional(),
  LEGIBLE_WEB_ANALYSES: toggle.default(true),
  LEGIBLE_CACHE_DIR: text,
  LEGIBLE_S3_URL: address.optional(),
  LEGIBLE_S3_KEY_ID: headerText,
  LEGIBLE_S3_SECRET: text,
  LEGIBLE_S3_REGION: headerText.default("us-east-1"),
  LEGIBLE_CACHE_MB: wholeNumber(1, 10_000_000).default(1000),
  LEGIBLE_ALLOW_HOSTS: hostRules,
  LEGIBLE_OFFLINE: toggle.default(false),
  LEGIBLE_RATE_LIMIT: wholeNumber(0, 1_000_000).default(300),
  LEGIBLE_STORAGE_MB: wholeNumber(1, 10_000_000).default(500),
  LEGIBLE_TRUSTED_PROXIES: hostRules,
  LEGIBLE_METRICS_PORT: wholeNumber(1, 65535).optional(),
  LEGIBLE_METRICS_HOST: z.string().default("127.0.0.1"),

  LEGIBLE_PROVIDERS: list(
    z.enum(PROVIDER_NAMES, {
      error: (issue) => `has "${issue.input}", which is not one of ${PROVIDER_NAMES.join(", ")}`,
    }),
  ).optional(),
  LEGIBLE_SIMPLE_WIKIPEDIA_URL: address.optional(),
  LEGIBLE_WIKIPEDIA_URL: address.optional(),
  LEGIBLE_MWMBL_URL: address.optional(),
  LEGIBLE_SEARXNG_URL: address.optional(),
  LEGIBLE_BRAVE_URL: address.optional(),
  LEGIBLE_BRAVE_KEY: headerText,
  LEGIBLE_KIWIX_URL: address.optional(),
  LEGIBLE_KIWIX_BOOK: text,

  LEGIBLE_LIBRETRANSLATE_URL: address.optional(),
  LEGIBLE_LIBRETRANSLATE_KEY: text,

  HF_TOKEN: headerText,
  LEGIBLE_HF_URL: address.optional(),
  LEGIBLE_HF_IMAGE_MODEL: text,
  LEGIBLE_HF_PROVIDER: text,
  LEGIBLE_HF_SUMMARIES: toggle.default(false),
  LEGIBLE_IMAGE_URL: address.optional(),
  LEGIBLE_IMAGE_DAILY_CAP: wholeNumber(0, 1_000_000).default(50),

  LEGIBLE_REGISTRATION: z
    .enum(["open", "invite", "closed"], { error: "must be open, invite or closed" })
    .default("open"),
  LEGIBLE_GUESTS: toggle.default(true),
  LEGIBLE_GITHUB_ID: text,
  LEGIBLE_GITHUB_SECRET: text,
  LEGIBLE_GOOGLE_ID: text,
  LEGIBLE_GOOGLE_SECRET: text,
  LEGIBLE_OIDC_ISSUER: z.url({ protocol: /^https?$/, error: "must be an http(s) address" }).optional(),
  LEGIBLE_OIDC_ID: text,
  LEGIBLE_OIDC_SECRET: text,
  LEGIBLE_OIDC_NAME: text,
});

type Given = z.infer<typeof schema>;
export type Settings = Given & {
  dataFolder: string;
  cacheFolder: string;
  modelsFolder: string;
  providers: ProviderName[];
};

/** The setting that turns on a provider which is off by default. All but Mwmbl cannot work without it. */
const PROVIDER_SWITCHES = {
  mwmbl: "LEGIBLE_MWMBL_URL",
  searxng: "LEGIBLE_SEARXNG_URL",
  brave: "LEGIBLE_BRAVE_KEY",
  kiwix: "LEGIBLE_KIWIX_URL",
} as const;

const GO_TOGETHER: (keyof Given)[][] = [
  ["LEGIBLE_S3_URL", "LEGIBLE_S3_KEY_ID", "LEGIBLE_S3_SECRET"],
  ["LEGIBLE_GITHUB_ID", "LEGIBLE_GITHUB_SECRET"],
  ["LEGIBLE_GOOGLE_ID", "LEGIBLE_GOOGLE_SECRET"],
  ["LEGIBLE_OIDC_ISSUER", "LEGIBLE_OIDC_ID", "LEGIBLE_OIDC_SECRET"],
];

function missingSettings(given: Given): string[] {
  const forProviders = (["searxng", "brave", "kiwix"] as const)
    .filter((name) => given.LEGIBLE_PROVIDERS?.includes(name) && !given[PROVIDER_SWITCHES[name]])
    .map((name) => `${PROVIDER_SWITCHES[name]} is needed, because LEGIBLE_PROVIDERS lists ${name}`);
  const forGroups = GO_TOGETHER.flatMap((group) => {
    const present = group.find((name) => given[name]);
    return present
      ? group.filter((name) => !given[name]).map((name) => `${name} is needed with ${present}`)
      : [];
  });
  const forWorkers =
    given.LEGIBLE_WEB_ANALYSES || given.DATABASE_URL
      ? []
      : ["DATABASE_URL is needed with LEGIBLE_WEB_ANALYSES=0"];
  return [...forProviders, ...forGroups, ...forWorkers];
}

function defaultProviders(given: Given): ProviderName[] {
  const switchedOn = Object.entries(PROVIDER_SWITCHES).filter(([, setting]) => given[setting]);
  return ["library", "simple-wikipedia", "wikipedia", ...switchedOn.map(([name]) => name as ProviderName)];
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  const named = Object.entries({ HTTPS_PROXY: env.https_proxy, NO_PROXY: env.no_proxy, ...env });
  const parsed = schema.safeParse(
    Object.fromEntries(named.map(([name, value]) => [name, value?.trim() || undefined])),
  );
  const faults = parsed.success
    ? missingSettings(parsed.data)
    : parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`);
  if (!parsed.success || faults.length > 0) throw new Refusal("bad-setting", `${faults.join(".\n")}.`);

  const given = parsed.data;
  const usual = envPaths("legible", { suffix: "" });
  const dataFolder = resolve(given.LEGIBLE_DATA_DIR ?? usual.data);
  return {
    ...given,
    dataFolder,
    cacheFolder: resolve(given.LEGIBLE_CACHE_DIR ?? join(dataFolder, "cache")),
    modelsFolder: resolve(given.LEGIBLE_MODELS_DIR ?? join(usual.cache, "models")),
    providers: given.LEGIBLE_PROVIDERS?.length
      ? [...new Set(given.LEGIBLE_PROVIDERS)]
      : defaultProviders(given),
  };
}

/** The address that learners use. */
export function siteUrl({ LEGIBLE_PUBLIC_URL, LEGIBLE_HOST, PORT }: Settings): string {
  const host = ["0.0.0.0", "::"].includes(LEGIBLE_HOST) ? "127.0.0.1" : LEGIBLE_HOST;
  return LEGIBLE_PUBLIC_URL ?? `http://${host.includes(":") ? `[${host}]` : host}:${PORT}`;
}
