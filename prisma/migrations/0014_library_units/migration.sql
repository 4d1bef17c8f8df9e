-- AlterTable
ALTER TABLE "marketing_item" ADD COLUMN     "material_id" TEXT;

-- AlterTable
ALTER TABLE "material" ADD COLUMN     "fetched" JSONB,
ADD COLUMN     "rendition_revision" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "source_rfp_id" TEXT;

-- AlterTable
ALTER TABLE "material_text" ADD COLUMN     "places" JSONB NOT NULL DEFAULT '[]';

-- CreateTable
CREATE TABLE "reusable_unit" (
    "storefront_id" TEXT NOT NULL,
    "material_id" TEXT NOT NULL,
    "unit_id" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "marked_by" TEXT NOT NULL,
    "marked_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "reusable_unit_pkey" PRIMARY KEY ("storefront_id","material_id","unit_id")
);

-- CreateTable
CREATE TABLE "candidate_decision" (
    "storefront_id" TEXT NOT NULL,
    "candidate_id" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "material_id" TEXT NOT NULL,
    "decision" TEXT NOT NULL,
    "marketing_id" TEXT,
    "person_id" TEXT NOT NULL,
    "person_name" TEXT NOT NULL,
    "decided_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "candidate_decision_pkey" PRIMARY KEY ("storefront_id","candidate_id","sequence")
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON candidate_decision
FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();
