/** Why a card has a simpler picture than it could have. For learners. */
const problems = {
  "models-busy": "The tool that chooses pictures is busy.",
  "models-failed": "The tool that chooses pictures stopped while it read this page.",
  "token-refused": "The picture service did not accept our key.",
  "no-credit": "There is no money left for the picture service.",
  busy: "The picture service is busy.",
  "too-slow": "The picture service took too long.",
  unreachable: "We could not reach the picture service.",
  "service-error": "The picture service had an error.",
  "not-an-image": "The picture service did not send a picture.",
  "daily-cap": "No more new pictures can be made today.",
  "models-missing": "The tool that chooses pictures is not ready yet.",
  "download-failed": "We could not download the tool that chooses pictures.",
  "download-damaged": "The tool that chooses pictures was damaged when we downloaded it.",
};

/** What to do about it. It goes to the log, so it is in English alone. */
const advice = {
  "token-refused":
    'No more calls will be made. Check that HF_TOKEN is valid and has the "Inference Providers" permission, then restart Legible.',
  "no-credit": "No more calls will be made. Add credit to the account, then restart Legible.",
  busy: "Legible will ask again for the next page.",
  "too-slow": "Try a smaller model or fewer steps.",
  unreachable: "Check the network, and LEGIBLE_IMAGE_URL if it is set.",
  "service-error": "Check the model, the provider and the server's address.",
  "not-an-image": "Check that the address is that of a text-to-image service.",
  "daily-cap": "Raise LEGIBLE_IMAGE_DAILY_CAP to allow more.",
  "models-missing": 'Wait for the download, or run "legible models fetch".',
  "download-failed": 'Check the network and the disk, then run "legible models fetch".',
  "download-damaged": 'Run "legible models fetch". If it happens again, a proxy may be changing the files.',
};

const sources = {
  generated: "Made by AI",
  figure: "From the page",
  illustration: "Key words",
  screenshot: "Screenshot",
};

const origins = { title: "Title", summary: "Summary" };

export const thumbnail = { problems, advice, sources, origins };
