// The Playbook names a posture, so the list lives with the catalog. Pages may import either file.
export * from "@/lib/catalog/postures";
