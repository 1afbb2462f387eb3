-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "omissions" TEXT,
ADD COLUMN     "shareKey" TEXT;

-- CreateTable
CREATE TABLE "FilePiece" (
    "learnerId" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    CONSTRAINT "FilePiece_pkey" PRIMARY KEY ("learnerId","documentId","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "Document_shareKey_key" ON "Document"("shareKey");

-- AddForeignKey
ALTER TABLE "FilePiece" ADD CONSTRAINT "FilePiece_learnerId_documentId_fkey" FOREIGN KEY ("learnerId", "documentId") REFERENCES "Document"("learnerId", "id") ON DELETE CASCADE ON UPDATE CASCADE;
