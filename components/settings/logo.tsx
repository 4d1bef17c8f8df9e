"use client";

import { type ReactNode, useRef, useState } from "react";
import { toast } from "sonner";
import { toBase64 } from "@/components/tools/files";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm";
import { LOGO_BYTES_MAX, LOGO_TOO_LARGE } from "@/lib/exports/document/vocabulary";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { Row, Section } from "./section";

export function Logo({ logo }: Pick<ToolOutput<"get_logo">, "logo">): ReactNode {
  const change = useChange();
  const chooser = useRef<HTMLInputElement>(null);
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function save(chosen: File): Promise<string | undefined> {
    if (chosen.size > LOGO_BYTES_MAX) return LOGO_TOO_LARGE;
    const file = await toBase64(chosen);
    if (file === null) return "That file could not be read.";
    const { error } = await change("save_logo", { file });
    if (!error) toast.success("Logo saved.");
    return error?.message;
  }

  async function choose(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    // So that the same file can be chosen again.
    input.value = "";
    setSaving(true);
    setFailure(await save(chosen));
    setSaving(false);
  }

  const preview = logo && (
    <img
      src={`data:${logo.mediaType};base64,${logo.base64}`}
      alt="Your logo"
      className="mb-1.5 max-h-18 max-w-[min(15rem,100%)] rounded-md border bg-[white] object-contain p-2"
    />
  );
  return (
    <Section title="Logo" lead="It heads the proposals that you export and share.">
      <ul>
        <Row title={preview ?? "No logo yet"} detail="A PNG or JPEG of up to 2 MB that reads well on white.">
          <input
            ref={chooser}
            type="file"
            accept="image/png,image/jpeg"
            aria-label="Logo file"
            hidden
            onChange={(event) => choose(event.target)}
          />
          <Button aria-disabled={saving} onClick={() => saving || chooser.current?.click()}>
            {saving ? "Saving…" : logo ? "Replace logo" : "Upload logo"}
          </Button>
          {logo && (
            <ConfirmButton
              subject="the logo"
              title="Remove the logo?"
              consequence="New proposals will carry your name alone. Those already exported keep it."
              verb="Remove"
              done="Logo removed."
              run={() => change("remove_logo", {})}
            />
          )}
        </Row>
      </ul>
      {failure && (
        <p role="alert" className="px-4 py-2.5 text-negative">
          {failure}
        </p>
      )}
    </Section>
  );
}
