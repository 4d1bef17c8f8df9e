"use client";

import { type ReactNode, useState } from "react";
import { CHANNEL_CHOICES } from "@/components/catalog/kit/choices";
import { ListField } from "@/components/catalog/kit/fields";
import { NOT_LOADED } from "@/components/catalog/kit/record-sheet";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { callTool } from "@/components/tools/call-tool";
import type { Envelope } from "@/lib/tools/call-tool";
import { priorityName, RULE_LABELS } from "./describe-rules";

type Named = { id: string; name: string };

/** Offers channels, and the bundles that the text finds. Anything else is taken as a tag. */
export function PrioritiesField({ bundles }: { bundles: Named[] }): ReactNode {
  const [query, setQuery] = useState("");
  const [seen, setSeen] = useState(bundles);

  async function search(words: string): Promise<Envelope<{ items: Named[] }>> {
    if (!words) return { data: { items: [] }, error: null };
    const found = await callTool("list_bundles", { query: words, limit: 20 });
    setSeen((earlier) => [...earlier, ...(found.data?.items ?? [])]);
    return found;
  }

  const found = useLoaded(query, search, NOT_LOADED);
  const channels = CHANNEL_CHOICES.filter(({ label, value }) =>
    `${label} ${value}`.toLowerCase().includes(query),
  );
  const offered = found.outdated ? [] : (found.data?.items ?? []);
  return (
    <ListField
      free
      name="rules.priorities"
      label={RULE_LABELS.priorities}
      placeholder="None"
      hint="Channels, bundles or tags to favour among equally good matches."
      choices={[...channels, ...offered.map(({ id, name }) => ({ value: id, label: name }))]}
      onSearch={(text) => setQuery(text.trim().toLowerCase())}
      describe={(value) => priorityName(value, [...bundles, ...seen])}
    />
  );
}
