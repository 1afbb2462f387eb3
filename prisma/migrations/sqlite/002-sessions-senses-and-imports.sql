-- AlterTable
ALTER TABLE "Learner" ADD COLUMN "importing" TEXT;
ALTER TABLE "Learner" ADD COLUMN "seenAt" DATETIME;

-- AlterTable
ALTER TABLE "SavedWord" ADD COLUMN "sense" TEXT;

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "learnerId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Session_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SenseChoice" (
    "learnerId" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "lemma" TEXT NOT NULL,
    "sense" TEXT NOT NULL,

    PRIMARY KEY ("learnerId", "target", "lemma"),
    CONSTRAINT "SenseChoice_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ImportPart" (
    "importId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    PRIMARY KEY ("importId", "number"),
    CONSTRAINT "ImportPart_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ImportedItem" (
    "importId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "given" TEXT NOT NULL,
    "before" TEXT NOT NULL,
    "answered" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("importId", "kind", "key"),
    CONSTRAINT "ImportedItem_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Import" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "learnerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "changed" INTEGER NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'done',
    "undo" TEXT,
    CONSTRAINT "Import_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Import" ("at", "changed", "id", "learnerId", "name", "undo") SELECT "at", "changed", "id", "learnerId", "name", "undo" FROM "Import";
DROP TABLE "Import";
ALTER TABLE "new_Import" RENAME TO "Import";
CREATE INDEX "Import_learnerId_idx" ON "Import"("learnerId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Session_learnerId_idx" ON "Session"("learnerId");

-- A guest's cookie may have been renewed at any time until now.
UPDATE "Learner" SET "seenAt" = strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now');
