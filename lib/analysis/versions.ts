import { EXTRACTION_VERSION } from "@/lib/page/types";
import { PASSAGES_VERSION } from "@/lib/passages/cut";
import type { Settings } from "@/lib/settings";
import { PICTURE_VERSION, THUMBNAIL_VERSION } from "@/lib/thumbnail/types";
import { LOOK_VERSION } from "@/lib/visibility/capture";
import { VISIBILITY_VERSION } from "@/lib/visibility/types";
import { VOCABULARY_VERSION } from "@/lib/vocabulary/profile";
import type { Versions } from "./analysis";

export function currentVersions(settings: Settings): Versions {
  return {
    extract: `${EXTRACTION_VERSION}.${VOCABULARY_VERSION}.${PASSAGES_VERSION}`,
    look: `${LOOK_VERSION}`,
    judge: `${LOOK_VERSION}.${VISIBILITY_VERSION}`,
    picture: `${PICTURE_VERSION}`,
    describe: `${THUMBNAIL_VERSION}.${PICTURE_VERSION}`,
    // A generated picture may have been paid for, so new code does not replace it.
    generate: settings.HF_TOKEN || settings.LEGIBLE_IMAGE_URL ? "1" : null,
  };
}
