import { ArrowLeft, Plus, Server } from "lucide-react";
import { type ReactNode, useState } from "react";
import { LineField, ProseField } from "@/components/catalog/kit/fields";
import { RecordForm } from "@/components/catalog/kit/record-form";
import { NOT_LOADED } from "@/components/catalog/kit/record-sheet";
import { SideSheet } from "@/components/catalog/kit/side-sheet";
import { useCanEdit } from "@/components/catalog/kit/use-open";
import type { Stored } from "@/components/catalog/kit/use-record-form";
import { LoadFailure } from "@/components/ledger/load-failure";
import { useLoaded } from "@/components/ledger/view/use-loaded";
import { Row } from "@/components/settings/section";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { countOf } from "@/lib/brief/labels";
import type { ToolOutput } from "@/lib/tools/call-tool";

export type Source = ToolOutput<"list_sources">["items"][number];
type SourceValues = Pick<Source, "name" | "description">;

function storedSource({ id, revision, name, description }: Source): Stored<SourceValues> {
  return { id, revision, values: { name, description } };
}

const holdingsOf = (source: Source): string =>
  `${countOf(source.bundles, "bundle")} and ${countOf(source.audiences, "audience")}`;

/** Counts afresh before it asks, since the page's own counts may be old. */
function DeleteSource({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const change = useChange();
  const loaded = useLoaded<string, ToolOutput<"get_source">>(
    id,
    () => callTool("get_source", { id }),
    NOT_LOADED,
  );
  if (!loaded.data) return <LoadFailure what="source" source={loaded} />;
  const { source } = loaded.data;
  const rates =
    source.entries > 0 ? ` So does every rate that names only those bundles: ${source.entries} now.` : "";
  return (
    <Confirm
      open
      onOpenChange={onDone}
      title={`Delete ${source.name}?`}
      consequence={`Its ${holdingsOf(source)} go with it.${rates} Past answers stay as they are.`}
      verb="Delete"
      done={`Deleted ${source.name}.`}
      run={() => change("delete_source", { id, expectedRevision: source.revision })}
    />
  );
}

function SourceForm({ stored, onDone }: { stored: Stored<SourceValues>; onDone: () => void }): ReactNode {
  const change = useChange();
  return (
    <>
      <Button variant="ghost" size="sm" className="-ml-2 self-start" onClick={onDone}>
        <ArrowLeft aria-hidden /> All sources
      </Button>
      <RecordForm
        noun="source"
        saved="Saved."
        stored={stored}
        save={(values, target) => change("save_source", { ...values, ...target })}
        reload={async (id) => {
          const { data } = await callTool("get_source", { id });
          return data && storedSource(data.source);
        }}
        onSaved={onDone}
      >
        {() => (
          <>
            <LineField name="name" label="Name" autoFocus />
            <ProseField name="description" label="Description" />
          </>
        )}
      </RecordForm>
    </>
  );
}

function SourceList({
  sources,
  edit,
}: {
  sources: Source[];
  edit: (stored: Stored<SourceValues>) => void;
}): ReactNode {
  const canEdit = useCanEdit();
  const [deleting, setDeleting] = useState<string | null>(null);
  return (
    <div className="grid grid-cols-1 gap-4 pb-5">
      <p className="text-muted">
        A source is where bundles and audiences come from, such as an ad server or a podcast host. One is made
        for you with your first bundle, and one is enough.
      </p>
      {deleting && <DeleteSource key={deleting} id={deleting} onDone={() => setDeleting(null)} />}
      <ul className="card divide-y empty:hidden">
        {sources.map((source) => (
          <Row
            key={source.id}
            title={source.name}
            detail={[holdingsOf(source), source.description].filter(Boolean).join(" · ")}
          >
            {canEdit && (
              <>
                <Button
                  variant="ghost"
                  aria-label={`Rename ${source.name}`}
                  onClick={() => edit(storedSource(source))}
                >
                  Rename
                </Button>
                <Button
                  variant="ghost"
                  aria-label={`Delete ${source.name}`}
                  onClick={() => setDeleting(source.id)}
                >
                  Delete
                </Button>
              </>
            )}
          </Row>
        ))}
      </ul>
      {canEdit && (
        <Button
          className="justify-self-start"
          onClick={() => edit({ values: { name: "", description: "" } })}
        >
          <Plus aria-hidden /> Add source
        </Button>
      )}
    </div>
  );
}

export function SourcesButton({ sources }: { sources: Source[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const [editing, setEditing] = useState<Stored<SourceValues> | null>(null);
  return (
    <>
      <Button
        onClick={() => {
          setEditing(null);
          setOpen(true);
        }}
      >
        <Server aria-hidden /> Sources
      </Button>
      {open && (
        <SideSheet title="Sources" onClose={() => setOpen(false)}>
          {editing ? (
            <SourceForm stored={editing} onDone={() => setEditing(null)} />
          ) : (
            <SourceList sources={sources} edit={setEditing} />
          )}
        </SideSheet>
      )}
    </>
  );
}
