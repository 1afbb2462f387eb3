// PDFium, Chromium's PDF library, as WebAssembly: it sees no files and no network, and its memory has a limit.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Functions } from "@embedpdf/pdfium";
import { LIMITS, TooComplex, UnreadablePdf } from "../limits";

/** PDFium's C functions. The package's own wrappers take several times as long to call. */
type Pdfium = Record<keyof Functions | "malloc" | "free", (...args: number[]) => number> & {
  memory: WebAssembly.Memory;
};

export type Pdf = {
  api: Pdfium;
  handle: number;
  /** The address of some memory for functions to write their results to. */
  out: number;
  /** The number at a place in `out`, counted in numbers of its type. */
  float(at: number): number;
  double(at: number): number;
  int(at: number): number;
  /** The text that a function writes to `out`. Empty if it does not fit. */
  string(encoding: "utf16le" | "latin1", write: (address: number, room: number) => number): string;
  /** Calls `use` with the address of an `IFSDK_PAUSE`, by which PDFium asks now and then whether to stop. */
  stoppable<Result>(mustStop: () => boolean, use: (pause: number) => Result): Result;
};

const OUT_BYTES = 2048;
const [PASSWORD_ERROR, SECURITY_ERROR] = [4, 5];
/** WebAssembly's memory never shrinks, so an instance that grew past this is not kept for the next file. */
const KEPT_BYTES = 128 * 2 ** 20;

type Instance = { api: Pdfium; isFull: boolean; stoppable: Pdf["stoppable"] };
let compiled: WebAssembly.Module | undefined;
let spare: Instance | undefined;

async function start(): Promise<Instance> {
  const { init } = await import("@embedpdf/pdfium");
  compiled ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm")),
  );
  const instance = { isFull: false } as Instance;
  const { pdfium } = await init({
    print() {},
    printErr() {},
    instantiateWasm(imports, receive) {
      const env = imports.env as { emscripten_resize_heap(bytes: number): boolean };
      const resize = env.emscripten_resize_heap;
      env.emscripten_resize_heap = (bytes) => {
        instance.isFull ||= bytes >>> 0 > LIMITS.pdfMemoryBytes;
        return !instance.isFull && resize(bytes);
      };
      const started = new WebAssembly.Instance(compiled as WebAssembly.Module, imports);
      receive(started);
      return started.exports;
    },
  });
  instance.api = pdfium.wasmExports as unknown as Pdfium;
  instance.api.PDFiumExt_Init();
  let ask = (): boolean => false;
  const pause = instance.api.malloc(12);
  // Its version, its function, and data for the function.
  new Int32Array(instance.api.memory.buffer, pause, 3).set([
    1,
    pdfium.addFunction(() => Number(ask()), "ii"),
    0,
  ]);
  instance.stoppable = (mustStop, use) => {
    ask = mustStop;
    return use(pause);
  };
  return instance;
}

/** Opens a PDF for as long as `use` runs. Throws `UnreadablePdf`, `TooComplex`, or an error for a broken file. */
export async function withPdf<Result>(body: Uint8Array, use: (pdf: Pdf) => Result): Promise<Result> {
  // An instance is only given back after a success, as a failure may leave its memory in any state.
  const kept = spare;
  spare = undefined;
  const instance = kept ?? (await start());
  const { api, stoppable } = instance;
  try {
    const out = api.malloc(OUT_BYTES + body.length);
    new Uint8Array(api.memory.buffer).set(body, out + OUT_BYTES);
    const handle = api.FPDF_LoadMemDocument(out + OUT_BYTES, body.length, 0);
    if (!handle) {
      const isLocked = [PASSWORD_ERROR, SECURITY_ERROR].includes(api.FPDF_GetLastError());
      throw isLocked ? new UnreadablePdf("password") : new Error("The PDF is broken.");
    }
    const result = use({ api, handle, out, stoppable, ...resultsAt(out, api.memory) });
    if (instance.isFull) throw new Error("PDFium went on without some of its memory.");
    api.FPDF_CloseDocument(handle);
    api.free(out);
    if (api.memory.buffer.byteLength <= KEPT_BYTES) spare = instance;
    return result;
  } catch (error) {
    throw instance.isFull ? new TooComplex("The PDF needs too much memory.") : error;
  }
}

function resultsAt(
  out: number,
  memory: WebAssembly.Memory,
): Omit<Pdf, "api" | "handle" | "out" | "stoppable"> {
  let bytes = new Uint8Array(0);
  let numbers = new DataView(bytes.buffer);
  // When the memory grows, its old views become empty.
  function view(): DataView {
    if (bytes.length === 0) [bytes, numbers] = [new Uint8Array(memory.buffer), new DataView(memory.buffer)];
    return numbers;
  }
  return {
    float: (at) => view().getFloat32(out + 4 * at, true),
    double: (at) => view().getFloat64(out + 8 * at, true),
    int: (at) => view().getInt32(out + 4 * at, true),
    string(encoding, write) {
      const length = write(out, OUT_BYTES);
      if (length > OUT_BYTES) return "";
      return Buffer.from(memory.buffer, out, length).toString(encoding).replaceAll("\0", "");
    },
  };
}

/** Calls `use` with a page, counted from 0. Null if there is no such page, or it is damaged. */
export function withPage<Result>(
  { api, handle }: Pdf,
  index: number,
  use: (page: number) => Result,
): Result | null {
  const page = api.FPDF_LoadPage(handle, index);
  if (!page) return null;
  const result = use(page);
  api.FPDF_ClosePage(page);
  return result;
}

/** A page's width and height in points, after some quarter turns. */
export function turnedSize(api: Pdfium, page: number, turns: number): [number, number] {
  const [width, height] = [api.FPDF_GetPageWidthF(page), api.FPDF_GetPageHeightF(page)];
  return turns % 2 ? [height, width] : [width, height];
}
