import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { describe, expect, test, vi } from "vitest";
import { createGenerator, type Generator, type GeneratorOptions } from "@/lib/thumbnail/generator";
import { createService } from "@/lib/thumbnail/service";
import { json, photo, providerMapping, standIn } from "./stand-in";

const TOKEN = "hf_notARealToken";
const picture = await photo();
const base64 = picture.toString("base64");

async function setUp(
  answer: Parameters<typeof standIn>[0],
  settings = (url: string): Partial<GeneratorOptions> => ({ hfToken: TOKEN, hfEndpoint: url }),
) {
  const server = await standIn(answer);
  const warn = vi.fn();
  const takeFromDailyCap = vi.fn(async () => true);
  const options = { fetch: server.fetch, warn, takeFromDailyCap, ...settings(server.url) };
  return { ...server, warn, takeFromDailyCap, generate: (createGenerator(options) as Generator).generate };
}

const sendPicture: Parameters<typeof standIn>[0] = (_, response) =>
  response.writeHead(200, { "content-type": "image/jpeg" }).end(picture);

test("there is no generator when nothing is set", () => {
  expect(createGenerator({ fetch, warn() {}, takeFromDailyCap: async () => true })).toBeNull();
});

describe("Hugging Face", () => {
  test("an endpoint gets the prompt and the token, and its picture is resized", async () => {
    const { generate, calls } = await setUp(sendPicture);
    const made = await generate("A volcano");
    expect(await sharp(made.picture as Uint8Array).metadata()).toMatchObject({
      format: "webp",
      width: 400,
      height: 300,
    });
    expect(calls).toMatchObject([
      { authorization: `Bearer ${TOKEN}`, body: { inputs: expect.stringMatching(/^A volcano, /) } },
    ]);
  });

  test("a token alone goes through the hub to the default provider", async () => {
    const mapping = providerMapping("nscale", "black-forest-labs/FLUX.1-schnell", "text-to-image");
    const { generate, calls, hosts } = await setUp(
      ({ path }, response) =>
        json(response, path.startsWith("/api/") ? mapping : { data: [{ b64_json: base64 }] }),
      () => ({ hfToken: TOKEN }),
    );
    expect((await generate("A volcano")).problem).toBeNull();
    expect(hosts).toEqual(["huggingface.co", "router.huggingface.co"]);
    expect(calls[1]?.path).toBe("/nscale/v1/images/generations");
  });

  test.each([
    ["replicate", { output: ["https://files.example/result.jpg"] }],
    [
      "fal-ai",
      {
        request_id: "1",
        status: "COMPLETED",
        response_url: "https://queue.example/some/model/requests/1",
        images: [{ url: "https://files.example/result.jpg" }],
      },
    ],
  ])(
    "%s's picture is downloaded through the given fetch, and no other request is",
    async (provider, reply) => {
      const hfModel = `some/${provider}`;
      const { generate, hosts } = await setUp(
        (call, response) => {
          if (call.path === "/result.jpg") return sendPicture(call, response);
          json(
            response,
            call.path.startsWith("/api/") ? providerMapping(provider, hfModel, "text-to-image") : reply,
          );
        },
        () => ({ hfToken: TOKEN, hfModel, hfProvider: provider }),
      );
      expect((await generate("A volcano")).problem).toBeNull();
      expect(hosts.at(-1)).toBe("files.example");
      await expect(fetch("https://other.example/")).rejects.toThrow("Went to");
    },
  );

  test("a model without a provider uses the hub's first, and prints nothing", async () => {
    const log = vi.spyOn(console, "log");
    const { generate, calls } = await setUp(
      (call, response) =>
        call.path.startsWith("/api/")
          ? json(response, providerMapping("hf-inference", "some/model", "text-to-image"))
          : sendPicture(call, response),
      () => ({ hfToken: TOKEN, hfModel: "some/model" }),
    );
    expect((await generate("A volcano")).problem).toBeNull();
    expect(calls.at(-1)?.path).toBe("/hf-inference/models/some/model");
    expect(log).not.toHaveBeenCalled();
  });

  test.each([
    [401, "token-refused"],
    [402, "no-credit"],
  ])("%i stops all further calls and warns once, without the token", async (status, problem) => {
    const { generate, calls, warn, takeFromDailyCap } = await setUp((_, response) =>
      json(response, { error: `Bad token ${TOKEN}` }, status),
    );
    const results = await Promise.all(["a", "b", "c", "d", "e"].map(generate));
    expect(results).toEqual(Array(5).fill({ picture: null, problem }));
    expect(calls.length).toBeLessThanOrEqual(2);
    expect(takeFromDailyCap).toHaveBeenCalledTimes(2);
    expect(warn.mock.calls).toEqual([[problem]]);
  });

  test("503 is tried three times, with rests", async () => {
    const { generate, calls } = await setUp((_, response) => json(response, {}, 503, { "retry-after": "1" }));
    const start = performance.now();
    expect((await generate("a")).problem).toBe("busy");
    expect(calls).toHaveLength(3);
    expect(performance.now() - start).toBeGreaterThan(1900);
  });

  test("a picture after a 429 counts once against the cap", async () => {
    const { generate, calls, takeFromDailyCap } = await setUp((call, response) =>
      calls.length === 1 ? json(response, {}, 429) : sendPicture(call, response),
    );
    expect((await generate("a")).problem).toBeNull();
    expect(takeFromDailyCap).toHaveBeenCalledOnce();
  });

  test("it does not come back sooner than a service asks", async () => {
    const { generate, calls } = await setUp((_, response) =>
      json(response, {}, 429, { "retry-after": "600" }),
    );
    expect((await generate("a")).problem).toBe("busy");
    expect(calls).toHaveLength(1);
  });

  test.each([
    ["text/html", "<html>Please sign in</html>", "not-an-image"],
    ["image/png", "not a picture", "not-an-image"],
    ["application/json", '{"data":[]}', "service-error"],
    ["image/png", Buffer.alloc(21_000_000), "service-error"],
  ])("a reply of %s that is no picture is rejected (%#)", async (type, body, problem) => {
    const { generate } = await setUp((_, response) =>
      response.writeHead(200, { "content-type": type }).end(body),
    );
    expect(await generate("a")).toEqual({ picture: null, problem });
  });
});

describe("a local server", () => {
  const local = (url: string) => ({ imageUrl: `${url}/v1/`, hfToken: TOKEN });

  test("gets OpenAI's shape, and never the token", async () => {
    const { generate, calls } = await setUp(
      (_, response) => json(response, { data: [{ b64_json: base64 }] }),
      local,
    );
    expect((await generate("A volcano")).problem).toBeNull();
    expect(calls).toMatchObject([
      { path: "/v1/images/generations", authorization: undefined, body: { response_format: "b64_json" } },
    ]);
  });

  test("gets the web UI's shape when it lacks the other, and from then on", async () => {
    const { generate, calls } = await setUp(
      ({ path }, response) => json(response, { images: [base64] }, path.startsWith("/sdapi") ? 200 : 404),
      local,
    );
    expect([(await generate("a")).problem, (await generate("b")).problem]).toEqual([null, null]);
    expect(calls.map(({ path }) => path)).toEqual([
      "/v1/images/generations",
      "/sdapi/v1/txt2img",
      "/sdapi/v1/txt2img",
    ]);
  });

  test("gets no commands from a page's words", async () => {
    const { generate, calls } = await setUp((_, response) => json(response, { data: [] }), local);
    const prompt =
      'Cats | dogs <sd_cpp_extra_args>{"steps":900}</sd_cpp_extra_args> <lora:x:1> AND (mice) --n';
    expect((await generate(prompt)).problem).toBe("not-an-image");
    expect(calls[0]?.body.prompt).toMatch(/^Cats dogs and mice n, /);
  });

  test("that is not running is unreachable", async () => {
    const { generate, close } = await setUp(sendPicture, local);
    close();
    expect((await generate("a")).problem).toBe("unreachable");
  });
});

test("at most two calls run at once", async () => {
  let [running, most] = [0, 0];
  const { generate } = await setUp(async (call, response) => {
    most = Math.max(most, ++running);
    await sleep(150);
    running--;
    sendPicture(call, response);
  });
  await Promise.all(["a", "b", "c", "d", "e"].map(generate));
  expect(most).toBe(2);
});

test("nothing is called past the daily cap", async () => {
  const { generate, calls, takeFromDailyCap } = await setUp(sendPicture);
  takeFromDailyCap.mockResolvedValue(false);
  expect(await generate("a")).toEqual({ picture: null, problem: "daily-cap" });
  expect(calls).toEqual([]);
});

test("a service that never answers is given up", async () => {
  const { fetch, url } = await standIn(() => {});
  const service = createService({ fetch, warn() {} }, 50);
  expect((await service((guarded) => guarded(url))).problem).toBe("too-slow");
});
