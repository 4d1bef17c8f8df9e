import { type ReactNode, useState } from "react";
import { TokenInput } from "@/components/catalog/kit/token-input";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { callTool } from "@/components/tools/call-tool";
import { Field } from "@/components/ui/field";
import type { NamedBundle } from "./read-declaration";

interface BundleFieldProps {
  label: string;
  error?: string;
  value: NamedBundle[];
  onChange: (value: NamedBundle[]) => void;
}

/** Bundles, found by name. */
export function BundleField({ label, error, value, onChange }: BundleFieldProps): ReactNode {
  const [query, setQuery] = useState("");
  const found = useLoaded(query, (words) => callTool("list_bundles", { query: words, limit: 20 }), {
    key: "",
    data: null,
    error: null,
  });
  const offered = found.outdated ? [] : (found.data?.items ?? []);
  const named = (id: string): NamedBundle => ({
    id,
    name: [...value, ...offered].find((bundle) => bundle.id === id)?.name ?? id,
  });
  return (
    <Field label={label} error={error ?? found.error?.message} className="col-span-2">
      {(control) => (
        <TokenInput
          {...control}
          placeholder="Search your inventory"
          maxLength={200}
          choices={offered.map(({ id, name }) => ({ value: id, label: name }))}
          describe={(id) => named(id).name}
          onSearch={(text) => setQuery(text.trim())}
          value={value.map(({ id }) => id)}
          onChange={(ids) => onChange(ids.map(named))}
        />
      )}
    </Field>
  );
}
