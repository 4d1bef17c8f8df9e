import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { readListView } from "@/components/catalog/kit/list-view";
import { HelpForm, HelpResults } from "@/components/reference/help-search";
import { ToolIndex, ToolList, ToolReference } from "@/components/reference/tool-reference";
import { runtime } from "@/lib/server/runtime";
import { readAsViewer, requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "API reference" };

export default async function ApiReferencePage(props: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  await requireViewer();
  const params = await props.searchParams;
  const tools = runtime().describeTools();
  if (params.tool)
    return <ToolReference tool={tools.find(({ name }) => name === params.tool) ?? notFound()} />;
  const query = readListView(params).query.trim();
  return (
    <ToolIndex publicUrl={runtime().publicUrl}>
      <HelpForm query={query} />
      {query ? (
        <HelpResults found={await readAsViewer("search", { kind: "help", query })} />
      ) : (
        <ToolList items={tools.toSorted((a, b) => a.name.localeCompare(b.name, "en"))} />
      )}
    </ToolIndex>
  );
}
