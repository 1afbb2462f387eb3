import { open } from "node:fs/promises";
import type { ExternalData } from "@/lib/inference/onnx";

/** As in the graphs of models/t5/. */
const BLOCK = 32;
const BLOCKS_A_READ = 16_384;

type Header = Record<string, { shape?: number[]; data_offsets: [number, number] }>;
type Read = (from: number, bytes: number) => Promise<ArrayBuffer>;

/** Rounds each block of numbers to bytes centred on 128, with one factor for the block. */
function round(values: Float32Array, bytes: Uint8Array, scales: Float32Array): void {
  for (let start = 0; start < values.length; start += BLOCK) {
    let largest = 1e-12;
    for (let at = start; at < start + BLOCK; at++)
      largest = Math.max(largest, Math.abs(values[at] as number));
    const factor = 127 / largest;
    for (let at = start; at < start + BLOCK; at++) bytes[at] = (values[at] as number) * factor + 128.5;
    scales[start / BLOCK] = 1 / factor;
  }
}

async function readMatrix(read: Read, path: string, from: number, count: number): Promise<ExternalData> {
  const bytes = new Uint8Array(count);
  const scales = new Float32Array(count / BLOCK);
  for (let done = 0; done < count; done += BLOCK * BLOCKS_A_READ) {
    const part = await read(from + 4 * done, 4 * Math.min(BLOCK * BLOCKS_A_READ, count - done));
    round(new Float32Array(part), bytes.subarray(done), scales.subarray(done / BLOCK));
  }
  return [
    { path, data: bytes },
    { path: `${path}.scales`, data: new Uint8Array(scales.buffer) },
  ];
}

/** A safetensors file of 32-bit floats, with its matrices as bytes: a quarter of the memory, and faster. */
export async function readWeights(path: string): Promise<ExternalData> {
  const file = await open(path);
  const read: Read = async (from, bytes) =>
    (await file.read(new Uint8Array(bytes), 0, bytes, from)).buffer.buffer;
  try {
    const headerBytes = new DataView(await read(0, 8)).getUint32(0, true);
    const header: Header = JSON.parse(new TextDecoder().decode(await read(8, headerBytes)));
    const weights: ExternalData = [];
    for (const [name, { shape, data_offsets }] of Object.entries(header)) {
      if (!shape) continue;
      const from = 8 + headerBytes + data_offsets[0];
      const bytes = data_offsets[1] - data_offsets[0];
      if ((shape[1] ?? 0) >= BLOCK) weights.push(...(await readMatrix(read, name, from, bytes / 4)));
      else weights.push({ path: name, data: new Uint8Array(await read(from, bytes)) });
    }
    return weights;
  } finally {
    await file.close();
  }
}
