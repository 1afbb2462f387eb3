import { type InferenceProviderOrPolicy, setLogger, textToImage } from "@huggingface/inference";
import { z } from "zod";
import { resizePicture } from "./resize";
import { createService, ServiceFailure, type ServiceOptions } from "./service";
import type { ServiceProblem } from "./types";

const DEFAULT_MODEL = { model: "black-forest-labs/FLUX.1-schnell", provider: "nscale" };
const SIDE = 512;
const LONGEST_PROMPT = 240;
const STYLE = "a clear and colourful illustration, no text";
const HUB_TIMEOUT_MS = 60_000;
/** A local server may be drawing on a CPU. */
const LOCAL_TIMEOUT_MS = 240_000;

export type GeneratorOptions = ServiceOptions & {
  hfToken?: string;
  hfModel?: string;
  hfProvider?: string;
  /** A dedicated endpoint. It takes the place of the model and the provider. */
  hfEndpoint?: string;
  /** A local server's base address. It costs nothing, so it is preferred when a token is set too. */
  imageUrl?: string;
  /** Counts one picture, or answers false when today's are used up. */
  takeFromDailyCap: () => Promise<boolean>;
};

/** The picture is a card-sized WebP. */
export type Generated = { picture: Uint8Array; problem: null } | { picture: null; problem: ServiceProblem };

export type Generator = { generate(prompt: string): Promise<Generated> };

type Draw = (prompt: string, fetch: typeof globalThis.fetch) => Promise<Uint8Array>;

/** Servers read <tags>, |, (weights:2), [lists], --flags, AND and BREAK as commands, and the words are a stranger's. */
function withoutCommands(prompt: string): string {
  return prompt
    .slice(0, 4 * LONGEST_PROMPT)
    .replace(/<([\w-]+)>.*?<\/\1>|<[^<>]*>|-{2,}/gs, " ")
    .replace(/: /g, ", ")
    .replace(/[^\p{L}\p{N},.'’-]+/gu, " ")
    .replace(/\b(AND|BREAK)\b/g, (word) => word.toLowerCase())
    .trim()
    .slice(0, LONGEST_PROMPT);
}

function huggingFace({ hfToken, hfModel, hfProvider, hfEndpoint }: GeneratorOptions): Draw {
  // The client prints its choice of provider to standard output, where a command's JSON goes.
  setLogger({ ...console, log() {} });
  const provider = (hfProvider ?? (hfModel ? "auto" : DEFAULT_MODEL.provider)) as InferenceProviderOrPolicy;
  const target = hfEndpoint
    ? { endpointUrl: hfEndpoint }
    : { model: hfModel ?? DEFAULT_MODEL.model, provider };
  return async (inputs, fetch) => {
    const request = { ...target, accessToken: hfToken, inputs, parameters: { width: SIDE, height: SIDE } };
    // Left to itself the client repeats a 503 at once and for ever.
    const reply = await textToImage(request, { fetch, retry_on_error: false, outputType: "blob" });
    return new Uint8Array(await reply.arrayBuffer());
  };
}

const SHAPES = [
  {
    path: "v1/images/generations",
    settings: { n: 1, size: `${SIDE}x${SIDE}`, response_format: "b64_json" },
    picture: z
      .object({ data: z.array(z.object({ b64_json: z.string() })) })
      .transform(({ data }) => data[0]?.b64_json),
  },
  {
    path: "sdapi/v1/txt2img",
    settings: { width: SIDE, height: SIDE, batch_size: 1 },
    picture: z.object({ images: z.array(z.string()) }).transform(({ images }) => images[0]),
  },
];

/** Tries OpenAI's shape, then that of the Stable Diffusion web UI, and keeps to the one that the server has. */
function localServer(base: string): Draw {
  let shapes = SHAPES;
  return async (prompt, fetch) => {
    for (const shape of shapes) {
      const response = await fetch(`${base.replace(/(\/v1)?\/?$/, "")}/${shape.path}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ prompt, ...shape.settings }),
      }).catch((failure: ServiceFailure) => {
        if (failure.status !== 404 && failure.status !== 405) throw failure;
      });
      if (!response) continue;
      shapes = [shape, ...SHAPES.filter((other) => other !== shape)];
      return Buffer.from(
        shape.picture.safeParse(await response.json().catch(() => null)).data ?? "",
        "base64",
      );
    }
    throw new ServiceFailure("service-error");
  };
}

/** Null when no way to generate is set. Make one per process: it holds the limits. */
export function createGenerator(options: GeneratorOptions): Generator | null {
  const { imageUrl, hfToken, hfEndpoint, takeFromDailyCap } = options;
  if (!imageUrl && !hfToken && !hfEndpoint) return null;
  const draw = imageUrl ? localServer(imageUrl) : huggingFace(options);
  const service = createService(options, imageUrl ? LOCAL_TIMEOUT_MS : HUB_TIMEOUT_MS);
  return {
    async generate(prompt) {
      const { value, problem } = await service(async (fetch) => {
        const picture = await resizePicture(await draw(`${withoutCommands(prompt)}, ${STYLE}`, fetch));
        if (!picture) throw new ServiceFailure("not-an-image");
        return picture;
      }, takeFromDailyCap);
      return problem ? { picture: null, problem } : { picture: value, problem };
    },
  };
}
