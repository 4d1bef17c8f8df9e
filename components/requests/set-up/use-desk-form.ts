import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { v4 as uuid } from "uuid";
import { callTool } from "@/components/tools/call-tool";
import { useDraft } from "@/components/ui/use-draft";
import type { Gap } from "@/lib/core/errors";
import { parseAmount } from "@/lib/money/parse-amount";
import type { Bind } from "./boxes";
import { type Boxes, deskArgument, type ListName, type SetUp, type TypedDesk, typedDesk } from "./typed-desk";

export interface DeskForm {
  typed: TypedDesk;
  bind: Bind;
  bindRow(list: ListName, at: number): Bind;
  addRow(list: ListName, row: Boxes): void;
  removeRow(list: ListName, at: number): void;
  gaps: Gap[];
  /** A refusal that is about no field. */
  failure: string | null;
  unsaved: boolean;
  /** Someone saved a version after this typing began. */
  overtaken: boolean;
  busy: boolean;
  /** Resolves to whether it found gaps. */
  save(): Promise<boolean>;
  discard(): void;
}

/** Either of two boxes closes a gap that is shown at one of them. */
const SHARES_A_GAP: Record<string, string> = { types: "terms", against: "favours" };

/** The gaps of a list's later rows move up with them. */
function withoutRow(gaps: Gap[], list: ListName, removed: number): Gap[] {
  return gaps.flatMap((gap) => {
    const [, name, at, rest] = /^(\w+)\[(\d+)\](.*)$/.exec(gap.field) ?? [];
    if (gap.field === list || (name === list && Number(at) === removed)) return [];
    return name === list && Number(at) > removed
      ? { ...gap, field: `${list}[${Number(at) - 1}]${rest}` }
      : gap;
  });
}

export function useDeskForm(setUp: SetUp): DeskForm {
  const router = useRouter();
  const [draft, keep] = useDraft<{ version: number; typed: TypedDesk }>("requests-desk");
  const [gaps, setGaps] = useState(setUp.gaps);
  const [failure, setFailure] = useState<string | null>(null);
  const [sending, setSending] = useState(false);
  const [refreshing, startRefresh] = useTransition();
  // Shown until the page has the new version, so that the old one does not flash by.
  const [sent, setSent] = useState<TypedDesk | null>(null);
  const typed = draft?.typed ?? (refreshing ? sent : null) ?? typedDesk(setUp.desk ?? setUp.proposed);

  function change(changes: Partial<TypedDesk>): void {
    keep({ version: draft?.version ?? setUp.version, typed: { ...typed, ...changes } });
  }

  function binder(prefix: string, boxes: Boxes, changed: (boxes: Boxes) => Partial<TypedDesk>): Bind {
    return (name) => ({
      value: boxes[name] ?? "",
      error: gaps.find(({ field }) => field === prefix + name)?.message,
      set(value) {
        change(changed({ ...boxes, [name]: value }));
        const closed = [name, SHARES_A_GAP[name] ?? name].map((each) => prefix + each);
        setGaps(gaps.filter(({ field }) => !closed.includes(field)));
      },
    });
  }

  async function save(): Promise<boolean> {
    setSending(true);
    setSent(typed);
    const { data, error } = await callTool("save_request_desk", {
      clientRequestId: uuid(),
      expectedVersion: setUp.version,
      desk: deskArgument(typed),
    });
    const { problem } = parseAmount(typed.boxes["costLimit.amount"] ?? "");
    const found = error?.details?.gaps ?? [];
    const stale = error?.details?.reason === "stale_version";
    setSending(false);
    setGaps(
      found.map((gap) => (problem && gap.field === "costLimit.amount" ? { ...gap, message: problem } : gap)),
    );
    setFailure(error && !stale && found.length === 0 ? error.message : null);
    if (stale) change({});
    if (data) keep(null);
    if (data || stale) startRefresh(() => router.refresh());
    return found.length > 0;
  }

  return {
    typed,
    bind: binder("", typed.boxes, (boxes) => ({ boxes })),
    bindRow: (list, at) =>
      binder(`${list}[${at}].`, typed[list][at] ?? {}, (row) => ({
        [list]: typed[list].map((each, index) => (index === at ? row : each)),
      })),
    addRow: (list, row) => change({ [list]: [...typed[list], row] }),
    removeRow(list, at) {
      change({ [list]: typed[list].filter((_, index) => index !== at) });
      setGaps(withoutRow(gaps, list, at));
    },
    gaps,
    failure,
    unsaved: draft !== null,
    overtaken: draft !== null && draft.version !== setUp.version,
    busy: sending || refreshing,
    save,
    discard() {
      keep(null);
      setGaps(setUp.gaps);
      setFailure(null);
    },
  };
}
