"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { type Annotations, FeedbackEditor, GradeEditor, LedByEditor } from "@/components/ledger/annotations";
import type { AnnotationProps } from "@/components/ledger/use-annotation";
import { HeaderFact } from "./header-fact";

/** The row's grade, led-by and feedback, as entries of the header's list. */
export function Assessment({ row }: Pick<AnnotationProps, "row">): ReactNode {
  const router = useRouter();
  // The server has confirmed the change, so it shows while the page is read again.
  const [shown, show] = useOptimistic(row, (before, change: Partial<Annotations>) => ({
    ...before,
    ...change,
  }));
  const editing: AnnotationProps = {
    row: shown,
    onSaved: (change) =>
      startTransition(() => {
        show(change);
        router.refresh();
      }),
  };
  return (
    <>
      <HeaderFact label="Grade">
        <GradeEditor {...editing} />
      </HeaderFact>
      <HeaderFact label="Led by">
        <LedByEditor {...editing} />
      </HeaderFact>
      <HeaderFact label="Feedback" className="grow basis-40">
        <FeedbackEditor {...editing} />
      </HeaderFact>
    </>
  );
}
