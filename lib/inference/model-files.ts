import { allInPlace, type DownloadOptions, downloadAll, type RemoteFile } from "./download";

export { ModelError } from "./download";

export const EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";
export const SUMMARY_MODEL = "google/flan-t5-small";

function hubFiles(
  model: string,
  commit: string,
  files: [name: string, size: number, sha256: string][],
): RemoteFile[] {
  return files.map(([name, size, sha256]) => ({
    url: `https://huggingface.co/${model}/resolve/${commit}/${name}`,
    path: `${model}/${name}`,
    size,
    sha256,
  }));
}

// biome-ignore format: one file a line
const FILES = [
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

/** Downloads the files that the folder lacks or holds damaged. Rejects with a `ModelError`. */
export function fetchModels(options: DownloadOptions): Promise<void> {
  return downloadAll(FILES, options);
}

/** Whether every file is there and right, whoever put it there. A file is hashed once in a process. */
export function modelsReady(folder: string): Promise<boolean> {
  return allInPlace(FILES, folder);
}
