-- AlterTable
ALTER TABLE "Document" ADD COLUMN "omissions" TEXT;
ALTER TABLE "Document" ADD COLUMN "shareKey" TEXT;

-- CreateTable
CREATE TABLE "FilePiece" (
    "learnerId" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    PRIMARY KEY ("learnerId", "documentId", "number"),
    CONSTRAINT "FilePiece_learnerId_documentId_fkey" FOREIGN KEY ("learnerId", "documentId") REFERENCES "Document" ("learnerId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Document_shareKey_key" ON "Document"("shareKey");
