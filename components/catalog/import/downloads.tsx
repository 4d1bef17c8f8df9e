"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Row, Section } from "@/components/settings/section";
import { callTool } from "@/components/tools/call-tool";
import { saveFile } from "@/components/tools/files";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import type { ToolInput } from "@/lib/tools/call-tool";

const FILES = [
  { what: "template", title: "Template", detail: "Three example rows to replace with your own." },
  { what: "inventory", title: "Inventory", detail: "Every product, with its list price." },
  { what: "rate_card", title: "Rate card", detail: "Every entry, with its floor and private notes." },
] as const;

export function Downloads({ imports }: { imports: boolean }): ReactNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const ready = useHydrated();

  async function download(input: ToolInput<"export_catalog">): Promise<void> {
    if (busy) return;
    setBusy(true);
    const { data, error } = await callTool("export_catalog", input);
    setBusy(false);
    setFailure(error?.message ?? null);
    if (data) saveFile(data);
  }

  return (
    <Section
      title="Export"
      lead={
        imports
          ? "Edit an export in your spreadsheet, then import it to change many prices at once."
          : "The catalog as a spreadsheet. Only an admin can import one."
      }
    >
      {failure && <Notice tone="negative">{failure}</Notice>}
      <ul className="divide-y">
        {FILES.filter(({ what }) => imports || what !== "template").map(({ what, title, detail }) => (
          <Row key={what} title={title} detail={detail}>
            {(["xlsx", "csv"] as const).map((format) => (
              <Button
                key={format}
                aria-label={`${title} as ${format.toUpperCase()}`}
                disabled={!ready}
                aria-disabled={busy || undefined}
                onClick={() => download({ what, format })}
              >
                <Download aria-hidden /> {format.toUpperCase()}
              </Button>
            ))}
          </Row>
        ))}
      </ul>
    </Section>
  );
}
