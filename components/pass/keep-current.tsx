"use client";

import { useRouter } from "next/navigation";
import { usePolling } from "@/components/approvals/use-polling";
import { callTool } from "@/components/tools/call-tool";
import { progressOf } from "./describe-delivery";

/** Reads the page again once a colleague, the buyer or a deadline has moved the exchange on. */
export function KeepCurrent({ rfpId, progress }: { rfpId: string; progress: string }): null {
  const router = useRouter();
  usePolling(async () => {
    // Asking first means that a dropped connection never replaces the page with the browser's error.
    const { data } = await callTool("get", { kind: "rfp", id: rfpId });
    if (data && progressOf(data.object) !== progress) router.refresh();
  });
  return null;
}
