"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Section } from "@/components/settings/section";
import { useViewer } from "@/components/shell/viewer-context";
import { useChange } from "@/components/tools/use-change";
import { type Failure, Form, FormField, Submit, type Values } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { can } from "@/lib/auth/permissions";
import { formatZone } from "@/lib/core/format-time";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { Checkbox } from "./checkbox";

type Saved = ToolOutput<"get_notice_settings">;
type Choices = readonly (readonly [value: string, label: string])[];

const DAYS: Choices = [
  ["daily", "Every day"],
  ["weekdays", "Monday to Friday"],
  ["never", "Never"],
];
const HOURS: Choices = Array.from({ length: 24 }, (_, hour) => [`${hour}`, `${hour}:00`.padStart(5, "0")]);

export function EmailForm({ mailIsOn, settings: served }: Saved): ReactNode {
  const change = useChange();
  const { email, role, storefront } = useViewer();
  const [settings, setSettings] = useState(served);
  const hydrated = useHydrated();
  const approves = can(role, "sell");
  const zones = new Set([
    settings.timeZone ?? "UTC",
    "UTC",
    ...(hydrated ? Intl.supportedValuesOf("timeZone") : []),
  ]);
  const zoneChoices: Choices = [
    ["", `The storefront’s (${formatZone(storefront.timeZone)})`],
    ...[...zones].sort().map((zone) => [zone, formatZone(zone)] as const),
  ];

  async function submit(values: Values): Promise<Failure | null> {
    const { data, error } = await change("save_notice_settings", {
      ...(approves && { emailApprovals: "emailApprovals" in values }),
      digestDays: values.digestDays as Saved["settings"]["digestDays"],
      digestHour: Number(values.digestHour),
      timeZone: values.timeZone || null,
    });
    if (error) return error;
    setSettings(data.settings);
    toast.success("Saved.");
    return null;
  }

  return (
    <Section title="Your emails" lead={<span className="wrap-anywhere">Sent to {email}.</span>}>
      <Form submit={submit} className="grid grid-cols-1 gap-4 p-4">
        {!mailIsOn ? (
          <Notice>
            This server sends no email yet. Whoever runs it can turn that on with SMTP_URL and MAIL_FROM.
          </Notice>
        ) : (
          storefront.isSample && (
            <Notice>The sample storefront sends neither a digest nor approval emails.</Notice>
          )
        )}
        {/* A form is reset once it is sent, and a select goes back to the default that it was made with. */}
        <div key={JSON.stringify(settings)} className="grid grid-cols-1 gap-4">
          <div className="grid grid-cols-1 gap-x-3 gap-y-1.5 max-sm:gap-y-3 sm:grid-cols-[3fr_2fr_5fr]">
            <Choice name="digestDays" label="Morning digest" choices={DAYS} value={settings.digestDays} />
            <Choice name="digestHour" label="At" choices={HOURS} value={`${settings.digestHour}`} />
            <Choice name="timeZone" label="Time zone" choices={zoneChoices} value={settings.timeZone ?? ""} />
            <p className="col-span-full text-xs text-faint">
              It lists what is new and what needs you. On a day with neither, none is sent.
            </p>
          </div>
          {approves && (
            <Checkbox
              name="emailApprovals"
              label="Email me when something waits for my approval"
              defaultChecked={settings.emailApprovals}
            />
          )}
        </div>
        <Submit className="justify-self-start">Save</Submit>
      </Form>
    </Section>
  );
}

interface ChoiceProps {
  name: string;
  label: string;
  choices: Choices;
  value: string;
}

function Choice({ name, label, choices, value }: ChoiceProps): ReactNode {
  return (
    <FormField name={name} label={label}>
      {(control) => (
        <Select {...control} name={name} defaultValue={value}>
          {choices.map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </Select>
      )}
    </FormField>
  );
}
