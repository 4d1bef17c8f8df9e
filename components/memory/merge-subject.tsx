import { type ReactNode, useEffect, useState } from "react";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { SearchField } from "@/components/ui/search-field";
import { FormField } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import { TYPE_LABELS } from "@/lib/memory/labels";
import type { Subject } from "@/lib/memory/shapes";
import { FormDialog } from "./form-dialog";

const TYPING_MS = 200;
const CHOICES_MAX = 50;

export function MergeSubject({ subject }: { subject: Subject }): ReactNode {
  const change = useChange();
  return (
    <FormDialog
      title={`Merge ${subject.name}`}
      description="Its notes move to the one that you choose, which then answers to both names."
      verb="Merge"
      done="Merged"
      run={async ({ intoId }) =>
        intoId
          ? change("merge_subjects", { subjectId: subject.id, intoId })
          : { error: { field: "intoId", message: "Choose what to merge it into." } }
      }
      trigger={
        <Button variant="ghost" size="sm" aria-label={`Merge ${subject.name}`}>
          Merge
        </Button>
      }
    >
      <MergeChoice subject={subject} />
    </FormDialog>
  );
}

function MergeChoice({ subject: { id, personal } }: { subject: Subject }): ReactNode {
  const [query, setQuery] = useState("");
  const [found, setFound] = useState<{ others: Subject[]; error?: string } | null>(null);

  useEffect(() => {
    let wanted = true;
    async function load(): Promise<void> {
      const { data, error } = await callTool("list_memory", { query, limit: CHOICES_MAX });
      const others = data?.items.filter((other) => other.id !== id && other.personal === personal) ?? [];
      if (wanted) setFound({ others, error: error?.message });
    }
    const timer = setTimeout(() => void load(), query ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, id, personal]);

  const prompt = !found ? "Loading…" : found.others.length > 0 ? "Choose…" : "Nothing to choose";
  return (
    <>
      <SearchField label="Search" error={found?.error} value={query} onChange={setQuery} />
      <FormField
        name="intoId"
        label="Merge into"
        hint="Personal and shared notes are not merged with each other."
      >
        {(control) => (
          <Select {...control} name="intoId">
            <option value="">{prompt}</option>
            {found?.others.map((other) => (
              <option key={other.id} value={other.id}>
                {other.name} ({other.organization ?? TYPE_LABELS[other.type]})
              </option>
            ))}
          </Select>
        )}
      </FormField>
    </>
  );
}
