import Form from "next/form";
import type { ReactNode } from "react";
import { QUERY_MAX } from "@/components/catalog/kit/list-view";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { SearchInput } from "@/components/ui/search-input";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { DocText } from "./doc-text";
import { PAGE, ToolList } from "./tool-reference";

export function HelpForm({ query }: { query: string }): ReactNode {
  return (
    <Form action={PAGE} role="search" className="flex gap-2">
      <SearchInput
        key={query}
        name="q"
        defaultValue={query}
        maxLength={QUERY_MAX}
        aria-label="Search the documentation and the tools"
        placeholder="Search the documentation and the tools"
      />
      <Button type="submit">Search</Button>
    </Form>
  );
}

export function HelpResults({ found }: { found: ToolOutput<"search", { kind: "help" }> }): ReactNode {
  const [docs, specs] = [found.docs?.results ?? [], found.specs?.results ?? []];
  if (docs.length + specs.length === 0)
    return <p className="text-muted">Nothing matches. Try other words.</p>;
  return (
    <>
      {docs.length > 0 && (
        <>
          <h3 className="font-medium">Documentation</h3>
          <div className="card divide-y">
            {docs.map(({ id, title, text }, place) => (
              <Disclosure key={id} summary={title} open={place === 0} className="px-4 py-2">
                <div className="grid grid-cols-1 gap-2 pb-2">
                  <DocText text={text} />
                  <p className="font-mono text-xs text-faint">{id}</p>
                </div>
              </Disclosure>
            ))}
          </div>
        </>
      )}
      {specs.length > 0 && (
        <>
          <h3 className="font-medium">Tools</h3>
          <ToolList
            items={specs.map(({ id, title, text }) => ({
              name: id.replace(/\..*/, ""),
              title,
              description: text.replace(/\n.*/s, ""),
            }))}
          />
        </>
      )}
    </>
  );
}
