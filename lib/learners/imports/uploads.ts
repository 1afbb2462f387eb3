// A file that is too large for one request arrives in pieces. They wait in the database, as any web process may get one.
import { z } from "zod";
import { asSlice } from "@/lib/give-way";
import { checked, wholeNumber } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { Database } from "@/lib/store/database";
import { insertRows } from "@/lib/store/insert";
import type { Learner, Learners } from "../learners";
import { MAX_IMPORT_MB, UPLOAD_PIECE_MB } from "../statuses";
import { dropAbandonedImports, dropUploads } from "./records";

const place = z.object({
  upload: z.uuid().optional(),
  piece: wholeNumber(0, MAX_IMPORT_MB / UPLOAD_PIECE_MB - 1),
});

export type Uploads = {
  /** A piece that names no upload starts one, in place of the learner's last. Returns the upload's id. */
  addPiece(learner: Learner, given: unknown, bytes: Buffer): Promise<string>;
  piecesOf(learner: Learner, id: string): AsyncIterable<Buffer>;
};

export function createUploads(db: Database, learners: Learners): Uploads {
  async function check(learnerId: string, id: string): Promise<void> {
    if ((await db.import.count({ where: { id, learnerId, state: "uploading" } })) === 0)
      throw new Refusal("no-file", (t) => t.errors.noFile, 404);
  }

  return {
    async addPiece({ id: learnerId }, given, bytes) {
      const { upload, piece: number } = checked(place, given);
      const importId = upload ?? crypto.randomUUID();
      if (bytes.length > UPLOAD_PIECE_MB * 2 ** 20)
        throw new Refusal("too-large", (t) => t.errors.tooLarge(UPLOAD_PIECE_MB), 413);
      if (upload) await check(learnerId, upload);
      else {
        await dropUploads(db, learnerId);
        await dropAbandonedImports(db);
        const data = { id: importId, learnerId, name: "", changed: 0, state: "uploading" };
        await learners.record(learnerId, [], (tx) => tx.import.create({ data }));
      }
      await learners.allow(learnerId, bytes.length);
      await asSlice(async () => {
        // A piece may be sent again.
        await db.importPart.deleteMany({ where: { importId, number } });
        await insertRows(db, "ImportPart", [{ importId, number, content: bytes.toString("base64") }]);
      });
      return importId;
    },
    async *piecesOf({ id: learnerId }, importId) {
      for (let number = 0; ; number++) {
        const piece = await asSlice(() =>
          db.importPart.findFirst({ where: { importId, number, import: { learnerId, state: "uploading" } } }),
        );
        // Last, so that an upload that was dropped meanwhile does not pass for a shorter file.
        if (!piece) return await check(learnerId, importId);
        yield Buffer.from(piece.content, "base64");
      }
    },
  };
}
