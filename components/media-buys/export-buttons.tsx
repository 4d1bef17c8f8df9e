"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { callTool } from "@/components/tools/call-tool";
import { saveFile } from "@/components/tools/files";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { ToolInput } from "@/lib/tools/call-tool";

export function ExportButtons({ of }: { of: ToolInput<"export_order_sheet"> }): ReactNode {
  const [busy, setBusy] = useState(false);
  const ready = useHydrated();

  async function download(format: "csv" | "xlsx"): Promise<void> {
    setBusy(true);
    const { data, error } = await callTool("export_order_sheet", { ...of, format });
    setBusy(false);
    if (error) toast.error(error.message);
    else saveFile(data);
  }

  return (["xlsx", "csv"] as const).map((format) => (
    <Button
      key={format}
      disabled={!ready}
      aria-disabled={busy || undefined}
      onClick={() => busy || void download(format)}
    >
      <Download aria-hidden /> Order sheet ({format.toUpperCase()})
    </Button>
  ));
}
