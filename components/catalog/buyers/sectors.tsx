"use client";

import { Shapes } from "lucide-react";
import type { ReactNode } from "react";
import { DeleteButton } from "@/components/catalog/kit/delete-button";
import { LineField } from "@/components/catalog/kit/fields";
import { RecordForm } from "@/components/catalog/kit/record-form";
import { RecordList } from "@/components/catalog/kit/record-list";
import { RecordSheet } from "@/components/catalog/kit/record-sheet";
import { useOpen } from "@/components/catalog/kit/use-open";
import type { Stored, Target } from "@/components/catalog/kit/use-record-form";
import { FieldProblem } from "@/components/catalog/kit/values";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { EmptyState } from "@/components/ui/empty-state";
import { sectorLabel } from "@/lib/brief/labels";
import { SECTORS } from "@/lib/brief/sectors";
import type { Envelope, ToolError, ToolOutput } from "@/lib/tools/call-tool";
import type { ListProps } from "./types";

type Advertiser = ToolOutput<"get_advertiser_sector">["advertiser"];
type SectorValues = Record<"domain" | "sector", string>;

const shown = ({ sector }: Advertiser): string => (sector ? sectorLabel(sector) : "");

function storedOf(advertiser: Advertiser | undefined): Stored<SectorValues> {
  if (!advertiser) return { values: { domain: "", sector: "" } };
  const { domain, revision } = advertiser;
  return { id: domain, revision, values: { domain, sector: shown(advertiser) } };
}

const load = (domain: string): Promise<Envelope<{ advertiser: Advertiser }>> =>
  callTool("get_advertiser_sector", { domain });

function SectorForm({ advertiser }: { advertiser: Advertiser | undefined }): ReactNode {
  const change = useChange();
  const { close } = useOpen();

  function save(
    values: SectorValues,
    { expectedRevision = 0 }: Target,
  ): Promise<{ error: ToolError | null }> {
    if (!values.sector.trim()) throw new FieldProblem("sector", "Pick a sector, or type your own.");
    return change("set_advertiser_sector", { ...values, expectedRevision });
  }

  return (
    <RecordForm
      noun="sector"
      stored={storedOf(advertiser)}
      save={save}
      reload={async (domain) => {
        const { data } = await load(domain);
        return data && storedOf(data.advertiser);
      }}
      onSaved={close}
      actions={() =>
        advertiser && (
          <DeleteButton
            name={`the sector of ${advertiser.domain}`}
            consequence="Its ledger rows lose it too, unless their brief stated one."
            run={() =>
              change("set_advertiser_sector", {
                domain: advertiser.domain,
                sector: null,
                expectedRevision: advertiser.revision,
              })
            }
          />
        )
      }
    >
      {() => (
        <>
          <LineField name="domain" label="Advertiser" placeholder="brand.example" disabled={!!advertiser} />
          <LineField
            name="sector"
            label="Sector"
            list="sectors"
            hint="Its past and future ledger rows get it, unless their brief states one."
          />
          <datalist id="sectors">
            {SECTORS.map((code) => (
              <option key={code} value={sectorLabel(code)} />
            ))}
          </datalist>
        </>
      )}
    </RecordForm>
  );
}

export function SectorList({ page, query }: ListProps<Advertiser>): ReactNode {
  return (
    <>
      <RecordList
        page={{ ...page, items: page.items.map((advertiser) => ({ ...advertiser, id: advertiser.domain })) }}
        query={query}
        noun={["advertiser", "advertisers"]}
        name={{ header: "Advertiser", title: ({ domain }) => domain }}
        columns={[{ header: "Sector", cell: shown, className: "wrap-anywhere" }]}
        empty={
          <EmptyState as="h3" icon={Shapes} title="No sectors set">
            A ledger row has a sector only where its brief states one.
          </EmptyState>
        }
      />
      <RecordSheet noun="sector" load={load} title={({ advertiser }) => advertiser.domain}>
        {(data) => <SectorForm advertiser={data?.advertiser} />}
      </RecordSheet>
    </>
  );
}
