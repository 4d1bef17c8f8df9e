"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { type Failure, Form, Submit, TextField, type Values } from "@/components/ui/form";
import { CurrencyField, TimeZoneField } from "@/components/ui/place-fields";
import type { NamedCurrency } from "@/lib/money/currency-names";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { Section } from "./section";

interface StorefrontFormProps {
  storefront: ToolOutput<"get_storefront">["storefront"];
  currencies: NamedCurrency[];
  /** Where to go once saved, when this is a step of getting started. */
  next: string | null;
}

export function StorefrontForm({ storefront, currencies, next }: StorefrontFormProps): ReactNode {
  const change = useChange();
  const router = useRouter();
  const [seenRevision, setSeenRevision] = useState(storefront.revision);

  async function submit({
    domains = "",
    name,
    timeZone,
    currency,
    adjustmentLimit,
  }: Values): Promise<Failure | null> {
    const publisherDomains = domains.split(/[\s,;]+/).filter(Boolean);
    if (publisherDomains.length === 0)
      return { field: "domains", message: "Name at least one site that you sell." };
    const { error } = await change("save_storefront", {
      expectedRevision: seenRevision,
      name,
      timeZone,
      currency,
      publisherDomains,
      adjustmentLimit: Number(adjustmentLimit),
    });
    if (error?.details?.reason === "stale_revision") return (await colleaguesEdit()) ?? error;
    const wrongDomain = /^publisherDomains\[(\d+)]/.exec(error?.field ?? "")?.[1];
    if (wrongDomain) {
      return {
        field: "domains",
        message: `${publisherDomains[Number(wrongDomain)]} is not a domain, such as news.example.`,
      };
    }
    if (error) return error;
    toast.success("Storefront saved.");
    if (next) router.push(next);
    return null;
  }

  /** Says what stands now. Saving again then replaces it knowingly. */
  async function colleaguesEdit(): Promise<Failure | undefined> {
    const theirs = (await callTool("get_storefront", {})).data?.storefront;
    if (!theirs) return undefined;
    setSeenRevision(theirs.revision);
    const values = [theirs.name, theirs.timeZone, theirs.currency, ...theirs.publisherDomains].join(", ");
    return { message: `Someone else has just changed these to: ${values}. Save again to replace theirs.` };
  }

  return (
    <Section title="Storefront">
      <Form submit={submit} className="grid max-w-md gap-4 p-4">
        <TextField name="name" label="Name" hint="Buyers see this." defaultValue={storefront.name} />
        <TextField
          name="domains"
          label="Publisher domains"
          hint="The sites that you sell, separated by commas. New products run on the first, unless you say otherwise."
          placeholder="news.example, sport.example"
          autoFocus={storefront.publisherDomains.length === 0}
          defaultValue={storefront.publisherDomains.join(", ")}
        />
        <TimeZoneField defaultValue={storefront.timeZone} />
        <CurrencyField
          label="Main currency"
          hint="The default for new prices. Changing it converts nothing."
          currencies={currencies}
          defaultValue={storefront.currency}
        />
        <TextField
          name="adjustmentLimit"
          label="Adjustments for each exchange"
          hint="From 1 to 50. Every draft and amendment counts, even one that is discarded."
          inputMode="numeric"
          defaultValue={String(storefront.adjustmentLimit)}
        />
        <Submit className="justify-self-start">{next ? "Save and continue" : "Save"}</Submit>
      </Form>
    </Section>
  );
}
