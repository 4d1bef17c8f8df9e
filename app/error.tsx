"use client";

import type { ReactNode } from "react";
import { PageFailure } from "@/components/shell/page-failure";

export default function RootError({ error }: { error: Error }): ReactNode {
  return (
    <main className="pt-[12vh]">
      <PageFailure error={error} />
    </main>
  );
}
