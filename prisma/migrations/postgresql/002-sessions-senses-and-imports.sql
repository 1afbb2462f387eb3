-- AlterTable
ALTER TABLE "Learner" ADD COLUMN     "importing" TEXT,
ADD COLUMN     "seenAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "SavedWord" ADD COLUMN     "sense" TEXT;

-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "state" TEXT NOT NULL DEFAULT 'done',
ALTER COLUMN "undo" DROP NOT NULL;

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "learnerId" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SenseChoice" (
    "learnerId" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "lemma" TEXT NOT NULL,
    "sense" TEXT NOT NULL,

    CONSTRAINT "SenseChoice_pkey" PRIMARY KEY ("learnerId","target","lemma")
);

-- CreateTable
CREATE TABLE "ImportPart" (
    "importId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    CONSTRAINT "ImportPart_pkey" PRIMARY KEY ("importId","number")
);

-- CreateTable
CREATE TABLE "ImportedItem" (
    "importId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "given" TEXT NOT NULL,
    "before" TEXT NOT NULL,
    "answered" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ImportedItem_pkey" PRIMARY KEY ("importId","kind","key")
);

-- CreateIndex
CREATE INDEX "Session_learnerId_idx" ON "Session"("learnerId");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SenseChoice" ADD CONSTRAINT "SenseChoice_learnerId_fkey" FOREIGN KEY ("learnerId") REFERENCES "Learner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportPart" ADD CONSTRAINT "ImportPart_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedItem" ADD CONSTRAINT "ImportedItem_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A guest's cookie may have been renewed at any time until now.
UPDATE "Learner" SET "seenAt" = now() AT TIME ZONE 'UTC';
