"use client";

import { type ReactNode, useState } from "react";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { ConfirmButton } from "@/components/ui/confirm";
import { type Failure, Form, Submit, TextField, type Values } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { Section } from "./section";

export function ModelForm({ connection }: Pick<ToolOutput<"get_model_connection">, "connection">): ReactNode {
  const change = useChange();
  const [check, setCheck] = useState<ToolOutput<"check_model"> | null>(null);

  async function submit({ baseUrl = "", model = "", apiKey, ...roles }: Values): Promise<Failure | null> {
    setCheck(null);
    const saved = await change("connect_model", { baseUrl, model, ...roles, ...(apiKey && { apiKey }) });
    if (saved.error) return saved.error;
    const { data, error } = await callTool("check_model", {});
    setCheck(data);
    return error;
  }

  return (
    <Section
      title="Language model"
      lead="Optional. When an uploaded brief leaves a field empty, its text is sent to this model, which may point to the words that answer it. You confirm whatever it suggests. It also reads messages to the assistant, and the drafts that a council’s prompts review."
    >
      <Form submit={submit} className="grid max-w-md gap-4 p-4">
        <TextField
          name="baseUrl"
          label="Address"
          hint="Any OpenAI-compatible endpoint. Whoever runs the server must first allow one on your own network."
          placeholder="https://models.example/v1"
          inputMode="url"
          defaultValue={connection?.baseUrl ?? ""}
        />
        <TextField name="model" label="Model name" defaultValue={connection?.model ?? ""} />
        <TextField
          name="apiKey"
          label="API key"
          type="password"
          autoComplete="new-password"
          required={false}
          hint={
            connection?.hasApiKey
              ? "A key is saved. Leave this empty to keep it. A new address needs it again."
              : "Leave this empty if the endpoint needs none."
          }
        />
        <TextField
          name="deepContextModel"
          label="Model for long texts"
          required={false}
          hint="Optional. Another model at the same address."
          defaultValue={connection?.deepContextModel ?? ""}
        />
        <TextField
          name="architectModel"
          label="Model for plans and trade-offs"
          required={false}
          hint="Optional. Another model at the same address."
          defaultValue={connection?.architectModel ?? ""}
        />
        {connection && check && (
          <div role="status">
            <Notice tone={check.works ? "positive" : "caution"}>Saved. {check.message}</Notice>
          </div>
        )}
        <div className="flex gap-2">
          <Submit>Save and test</Submit>
        </div>
      </Form>
      {connection && (
        <div className="flex items-center justify-between gap-4 px-4 py-2.5">
          <p className="min-w-0 text-muted wrap-anywhere">Connected to {connection.model}.</p>
          <ConfirmButton
            subject="the model"
            title="Disconnect the model?"
            consequence="Its key is deleted. Briefs are still read, without its help."
            verb="Disconnect"
            done="Disconnected."
            run={() => change("disconnect_model", {})}
          />
        </div>
      )}
    </Section>
  );
}
