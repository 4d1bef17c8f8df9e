-- CreateTable
CREATE TABLE "scenario" (
    "storefront_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,

    CONSTRAINT "scenario_pkey" PRIMARY KEY ("storefront_id","id")
);

-- CreateTable
CREATE TABLE "scenario_revision" (
    "storefront_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "scenario_id" TEXT NOT NULL,
    "revision_number" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "source_kind" TEXT NOT NULL,
    "source_ref" TEXT,
    "rfp_id" TEXT,
    "source_id" TEXT,
    "source_name" TEXT,
    "input" TEXT NOT NULL,
    "input_digest" TEXT NOT NULL,
    "catalog_digest" TEXT NOT NULL,
    "runnable_until" TIMESTAMPTZ(3) NOT NULL,
    "created_by_id" TEXT NOT NULL,
    "created_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "scenario_revision_pkey" PRIMARY KEY ("storefront_id","id")
);

-- CreateTable
CREATE TABLE "scenario_variant" (
    "storefront_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "revision_id" TEXT NOT NULL,
    "slot_index" INTEGER NOT NULL,
    "generation" INTEGER NOT NULL,
    "supersedes_variant_id" TEXT,
    "label" TEXT NOT NULL,
    "overrides" JSONB NOT NULL,
    "override_digest" TEXT NOT NULL,
    "bundle_names" JSONB NOT NULL,
    "created_by_id" TEXT NOT NULL,
    "created_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "scenario_variant_pkey" PRIMARY KEY ("storefront_id","id")
);

-- CreateTable
CREATE TABLE "scenario_execution" (
    "storefront_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "variant_id" TEXT NOT NULL,
    "attempt_number" INTEGER NOT NULL,
    "result_code" TEXT NOT NULL,
    "decision_record" TEXT,
    "output_digest" TEXT,
    "created_by_id" TEXT NOT NULL,
    "created_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "scenario_execution_pkey" PRIMARY KEY ("storefront_id","id")
);

-- CreateTable
CREATE TABLE "pinned_catalog" (
    "storefront_id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "record_ids" TEXT[],
    "content" TEXT NOT NULL,

    CONSTRAINT "pinned_catalog_pkey" PRIMARY KEY ("storefront_id","digest")
);

-- CreateIndex
CREATE UNIQUE INDEX "scenario_revision_storefront_id_scenario_id_revision_number_key" ON "scenario_revision"("storefront_id", "scenario_id", "revision_number");

-- CreateIndex
CREATE UNIQUE INDEX "scenario_variant_storefront_id_revision_id_slot_index_gener_key" ON "scenario_variant"("storefront_id", "revision_id", "slot_index", "generation");

-- CreateIndex
CREATE UNIQUE INDEX "scenario_execution_storefront_id_variant_id_attempt_number_key" ON "scenario_execution"("storefront_id", "variant_id", "attempt_number");

-- CreateIndex
CREATE UNIQUE INDEX "pinned_catalog_storefront_id_version_key" ON "pinned_catalog"("storefront_id", "version");

-- AddForeignKey
ALTER TABLE "scenario_revision" ADD CONSTRAINT "scenario_revision_storefront_id_scenario_id_fkey" FOREIGN KEY ("storefront_id", "scenario_id") REFERENCES "scenario"("storefront_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "scenario_variant" ADD CONSTRAINT "scenario_variant_storefront_id_revision_id_fkey" FOREIGN KEY ("storefront_id", "revision_id") REFERENCES "scenario_revision"("storefront_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "scenario_execution" ADD CONSTRAINT "scenario_execution_storefront_id_variant_id_fkey" FOREIGN KEY ("storefront_id", "variant_id") REFERENCES "scenario_variant"("storefront_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A scenario can be deleted, but what it recorded never changes.
CREATE TRIGGER append_only BEFORE UPDATE ON scenario_revision FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE ON scenario_variant FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE ON scenario_execution FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE ON pinned_catalog FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
