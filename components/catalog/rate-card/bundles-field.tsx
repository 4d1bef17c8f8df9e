import { type ReactNode, useState } from "react";
import { ListField, type Named } from "@/components/catalog/kit/fields";
import { NOT_LOADED } from "@/components/catalog/kit/record-sheet";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { callTool } from "@/components/tools/call-tool";
import type { ToolOutput } from "@/lib/tools/call-tool";

const CHOICES_MAX = 20;

type Bundle = { id: string; name: string };

/** Picks bundles by searching on the server. `named` are those that the field may already hold. */
export function BundlesField({ named, ...field }: Named & { named: readonly Bundle[] }): ReactNode {
  const [query, setQuery] = useState("");
  const [seen, setSeen] = useState<Record<string, string>>({});
  const { data, error, outdated } = useLoaded<string, ToolOutput<"list_bundles">>(
    query,
    async () => {
      const reply = await callTool("list_bundles", { query: query.slice(0, 200), limit: CHOICES_MAX });
      const names = Object.fromEntries(reply.data?.items.map(({ id, name }) => [id, name]) ?? []);
      setSeen((before) => ({ ...before, ...names }));
      return reply;
    },
    NOT_LOADED,
  );
  // Enter takes the first choice, which must not be one that an earlier search found.
  const found = outdated ? [] : (data?.items ?? []);
  return (
    <ListField
      {...field}
      hint={error?.message ?? field.hint}
      placeholder="Any bundle"
      choices={found.map(({ id, name }) => ({ value: id, label: name }))}
      describe={(id) => named.find((bundle) => bundle.id === id)?.name ?? seen[id] ?? id}
      onSearch={setQuery}
    />
  );
}
