"use client";

import { Download } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { toastError } from "@/components/shell/toasts";
import { callTool } from "@/components/tools/call-tool";
import { saveFile } from "@/components/tools/files";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Reader } from "@/lib/requests/piles";

type DownloadProps = ComponentProps<typeof Button> & { reader: Reader; requestId?: string };

export function DownloadButton({ reader, requestId, children, ...look }: DownloadProps): ReactNode {
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const { data, error } = await callTool("download_requests", { reader, id: requestId });
    setBusy(false);
    if (error) void toastError(error.message);
    else saveFile(data);
  }

  return (
    <Button disabled={!useHydrated()} aria-disabled={busy || undefined} onClick={download} {...look}>
      <Download aria-hidden /> {children}
    </Button>
  );
}
