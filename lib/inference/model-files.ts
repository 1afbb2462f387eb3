import { allInPlace, type DownloadOptions, downloadAll, type RemoteFile } from "./download";

export { ModelError } from "./download";

export const CROSS_ENCODER_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2";
export const EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";
export const SUMMARY_MODEL = "google/flan-t5-small";

function hubFiles(
  model: string,
  revision: string,
  files: [name: string, size: number, sha256: string][],
): RemoteFile[] {
  return files.map(([name, size, sha256]) => ({
    url: `https://huggingface.co/${model}/resolve/${revision}/${name}`,
    path: `${model}/${name}`,
    size,
    sha256,
  }));
}

// Some mirrors of the hub have this model's ONNX file only under its branch. The hashes pin it all the same.
// biome-ignore format: one file a line
const FOR_ANSWERS = hubFiles(CROSS_ENCODER_MODEL, "main", [
  ["tokenizer.json", 711_396, "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66"],
  ["tokenizer_config.json", 1330, "a5c2e5a7b1a29a0702cd28c08a399b5ecc110c263009d17f7e3b415f25905fd8"],
  ["onnx/model_quint8_avx2.onnx", 23_200_716, "c80a8b34256ea453093d612e3ac48d3d965a0c0a48c7906709af8b8e28461bf9"],
]);

// biome-ignore format: one file a line
const FOR_PICTURES = [
  ...hubFiles(EMBEDDING_MODEL, "751bff37182d3f1213fa05d7196b954e230abad9", [
    ["tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"],
    ["tokenizer_config.json", 366, "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3"],
    ["onnx/model_quantized.onnx", 22_972_370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"],
  ]),
  ...hubFiles(SUMMARY_MODEL, "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab", [
    ["tokenizer.json", 2_424_064, "fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a"],
    ["tokenizer_config.json", 2539, "fcde0f79bffda3688119c94330866a8fbf8de20ae65a8c492c9bd47c704655a0"],
    ["model.safetensors", 307_867_048, "495fa51e204676f1a857a9fc13c4c89f3f5ba9f480b898cebca02add25e6d749"],
  ]),
];

/** The answer's model is small and matters most, so it comes first. */
const FILES = { answers: FOR_ANSWERS, pictures: FOR_PICTURES, all: [...FOR_ANSWERS, ...FOR_PICTURES] };
export type ModelSet = keyof typeof FILES;

/** Downloads the files that the folder lacks or holds damaged. Rejects with a `ModelError`. */
export function fetchModels(options: DownloadOptions, set: ModelSet = "all"): Promise<void> {
  return downloadAll(FILES[set], options);
}

/** Whether every file is there and right, whoever put it there. A file is hashed once in a process. */
export function modelsReady(folder: string, set: ModelSet = "all"): Promise<boolean> {
  return allInPlace(FILES[set], folder);
}
