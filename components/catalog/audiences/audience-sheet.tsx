import type { ReactNode } from "react";
import { DeleteButton } from "@/components/catalog/kit/delete-button";
import {
  ChannelsField,
  CountriesField,
  LineField,
  ListField,
  ProseField,
  SelectField,
} from "@/components/catalog/kit/fields";
import { RecordForm } from "@/components/catalog/kit/record-form";
import { RecordSheet } from "@/components/catalog/kit/record-sheet";
import type { Choice } from "@/components/catalog/kit/token-input";
import { useOpen } from "@/components/catalog/kit/use-open";
import type { Stored } from "@/components/catalog/kit/use-record-form";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import type { AudienceRecord } from "@/lib/catalog/edit/audience-input";
import type { ToolOutput } from "@/lib/tools/call-tool";

type AudienceValues = Omit<AudienceRecord, "id" | "revision">;

const BLANK = { name: "", description: "", phrases: [], tags: [], channels: [], countries: [] };

function storedAudience({ id, revision, ...values }: AudienceRecord): Stored<AudienceValues> {
  return { id, revision, values };
}

export function AudienceSheet({ sources }: { sources: Choice[] }): ReactNode {
  const { close } = useOpen();
  const change = useChange();
  return (
    <RecordSheet<ToolOutput<"get_audience">>
      noun="audience"
      load={(id) => callTool("get_audience", { id })}
      title={({ audience }) => audience.name}
    >
      {(opened) => (
        <RecordForm<AudienceValues>
          noun="audience"
          stored={
            opened
              ? storedAudience(opened.audience)
              : { values: { ...BLANK, sourceId: sources[0]?.value ?? "" } }
          }
          save={(values, target) =>
            change("save_audience", { ...values, sourceId: values.sourceId || undefined, ...target })
          }
          reload={async (id) => {
            const { data } = await callTool("get_audience", { id });
            return data && storedAudience(data.audience);
          }}
          onSaved={close}
          actions={() =>
            opened && (
              <DeleteButton
                name={opened.audience.name}
                consequence="It is no longer added to any line. Past answers stay as they are."
                run={() =>
                  change("delete_audience", {
                    id: opened.audience.id,
                    expectedRevision: opened.audience.revision,
                  })
                }
              />
            )
          }
        >
          {() => (
            <>
              <LineField name="name" label="Name" placeholder="In-market car buyers" />
              <ProseField
                name="description"
                label="Description"
                hint="Buyers read this. Say who is in it and how you know."
              />
              <ListField
                name="phrases"
                label="Phrases that ask for it"
                hint="It is added only when a brief uses its name or one of these, such as “car shoppers”."
              />
              <ChannelsField name="channels" label="Channels" hint="Where it can be used." />
              <CountriesField name="countries" label="Markets" />
              <ListField
                name="tags"
                label="Tags"
                hint="A rate can name a tag, to charge more for a line with this audience."
              />
              {sources.length > 0 && <SelectField name="sourceId" label="Source" choices={sources} />}
            </>
          )}
        </RecordForm>
      )}
    </RecordSheet>
  );
}
