import type { NamedBundle } from "@/components/declaration/read-declaration";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { callTool } from "@/components/tools/call-tool";
import { useDraft } from "@/components/ui/use-draft";
import type { RevisionView } from "@/lib/revisions/shapes";
import { typeAdjustment, type TypedAdjustment } from "./typed-adjustment";

interface Typed {
  typed: TypedAdjustment;
  /** The sheet before anything was typed: blank, or the draft that is being amended. */
  start: TypedAdjustment;
  /** Null goes back to `start`. */
  keep: (typed: TypedAdjustment | null) => void;
}

async function nameBundles(ids: string[]): Promise<{ data: NamedBundle[]; error: null }> {
  const answers = await Promise.all(ids.map((id) => callTool("get_bundle", { id })));
  return { data: answers.flatMap(({ data }) => data?.bundle ?? []), error: null };
}

/** What is typed in the sheet. It stays in this tab through an error, a reload or a stray Escape. */
export function useTyped(rfpId: string, revision: RevisionView | null, currency: string): Typed {
  const [kept, keep] = useDraft<TypedAdjustment>(`adjust:${rfpId}:${revision?.id}:${revision?.amendCount}`);
  const { requiredBundleIds = [], excludedBundleIds = [] } = revision?.overrides.rules ?? {};
  const known = revision?.proposalPreview.lines.map(({ productId: id, name }) => ({ id, name })) ?? [];
  // A draft stores ids, and its preview names only the bundles that are or were in the plan.
  const unnamed = [...requiredBundleIds, ...excludedBundleIds].filter(
    (id) => !known.some((bundle) => bundle.id === id),
  );
  const { data } = useLoaded(unnamed, nameBundles, { key: "[]", data: null, error: null });
  const nameOf = (id: string): string => [...known, ...(data ?? [])].find((one) => one.id === id)?.name ?? id;
  const start = typeAdjustment(revision?.overrides ?? {}, currency, nameOf);
  return { typed: kept ?? start, start, keep };
}
