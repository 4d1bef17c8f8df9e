"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { KIND_LABELS } from "@/components/catalog/marketing/kind-labels";
import { ActionDialog } from "@/components/media-buys/action-dialog";
import { Part } from "@/components/pass/sheet";
import { Run } from "@/components/simulator/run";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Badge, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/field";
import { type Failure, FormField, TextField, type Values } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import type { MarketingKind } from "@/lib/catalog/marketing";
import type { MarketingRecord } from "@/lib/catalog/marketing-input";
import type { CandidateView, MaterialView } from "@/lib/library/shapes";
import type { Envelope } from "@/lib/tools/call-tool";
import { useIsAdmin } from "./use-can-sell";

interface Props {
  material: MaterialView;
  candidate: CandidateView;
  reload: () => void;
}

const STANDING: Partial<Record<CandidateView["state"], [string, Tone]>> = {
  accepted: ["Accepted", "positive"],
  corrected: ["Corrected", "positive"],
  reconciled: ["Already in marketing", "neutral"],
  rejected: ["Rejected", "neutral"],
};

const listed = (typed = ""): string[] => typed.split(",").flatMap((each) => each.trim() || []);

function MarketingChoice(): ReactNode {
  return (
    <Run request={null} load={() => allMarketing()} waiting="Loading your marketing…">
      {(items) => (
        <FormField name="marketingId" label="Marketing item">
          {(control) => (
            <Select {...control} name="marketingId">
              <option value="">{items.length > 0 ? "Choose one" : "You have no marketing yet"}</option>
              {items.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </Select>
          )}
        </FormField>
      )}
    </Run>
  );
}

async function allMarketing(offset = 0): Promise<Envelope<MarketingRecord[]>> {
  const { data, error } = await callTool("list_marketing", { offset, limit: 100 });
  if (error) return { data: null, error };
  const next = offset + data.items.length;
  const rest = next < data.total ? await allMarketing(next) : { data: [], error: null };
  return rest.error ? rest : { data: [...data.items, ...rest.data], error: null };
}

function Deciding({ material, candidate, reload }: Props): ReactNode {
  const change = useChange();
  const ids = { materialId: material.id, candidateId: candidate.id };

  async function accept({ kind, statement = "", sectors, subjects }: Values): Promise<Failure | string> {
    const correction = {
      kind: kind as MarketingKind,
      statement,
      sectors: listed(sectors),
      subjects: listed(subjects),
    };
    const found = {
      kind: candidate.kind,
      statement: candidate.statement,
      sectors: material.verticals,
      subjects: [],
    };
    const { error } = await change("save_material", {
      action: "decide_candidate",
      ...ids,
      ...(JSON.stringify(correction) === JSON.stringify(found)
        ? { decision: "accept" }
        : { decision: "correct", correction }),
    });
    if (!error) reload();
    if (!error?.field) return error ?? "Confirmed into your marketing.";
    return {
      field: error.field.replace("correction.", ""),
      message: error.message.replace("correction.", ""),
    };
  }
  async function reconcile({ marketingId }: Values): Promise<Failure | string> {
    if (!marketingId) return { field: "marketingId", message: "Choose the item that says it." };
    const { error } = await change("save_material", { action: "reconcile_candidate", ...ids, marketingId });
    if (!error) reload();
    return error ?? "Matched.";
  }
  async function decide(decision: "reject" | "withdraw"): Promise<void> {
    const { error } = await change("save_material", { action: "decide_candidate", ...ids, decision });
    if (error) toast.error(error.message);
    reload();
  }

  if (STANDING[candidate.state]) {
    const made = candidate.marketing && candidate.state !== "reconciled";
    return <Button onClick={() => void decide("withdraw")}>{made ? "Remove from marketing" : "Undo"}</Button>;
  }
  if (material.archived) return null;
  return (
    <>
      <ActionDialog
        title="Accept"
        description="It becomes confirmed marketing, which pitches to any advertiser may quote. Nothing here checks that it is true."
        verb="Confirm"
        run={accept}
      >
        <FormField
          name="statement"
          label="What the buyer reads"
          hint="Name an advertiser only if they have agreed."
        >
          {(control) => (
            <Textarea {...control} name="statement" rows={3} defaultValue={candidate.statement} />
          )}
        </FormField>
        <FormField name="kind" label="Kind">
          {(control) => (
            <Select {...control} name="kind" defaultValue={candidate.kind}>
              {Object.entries(KIND_LABELS).map(([kind, label]) => (
                <option key={kind} value={kind}>
                  {label}
                </option>
              ))}
            </Select>
          )}
        </FormField>
        <TextField
          name="sectors"
          label="Sectors"
          required={false}
          defaultValue={material.verticals.join(", ")}
          hint="Separated by commas. A case study needs a sector or a subject."
        />
        <TextField name="subjects" label="Subjects" required={false} placeholder="Such as cars, hiking" />
      </ActionDialog>
      <ActionDialog
        title="We have it"
        description="Choose the marketing item that already says this. It stays as it is."
        verb="Match"
        run={reconcile}
      >
        <MarketingChoice />
      </ActionDialog>
      <Button onClick={() => void decide("reject")}>Reject</Button>
    </>
  );
}

export function MaterialCandidates({ material, reload }: Omit<Props, "candidate">): ReactNode {
  const isAdmin = useIsAdmin();
  if (material.candidates.length === 0) return null;
  return (
    <Part title="Candidates for marketing">
      <p className="text-muted">Claims found in the text. No pitch uses one until an admin accepts it.</p>
      <ul aria-label="Candidates" className="divide-y rounded-md border">
        {material.candidates.map((candidate) => {
          const { id, label, state, statement, marketing } = candidate;
          const [words, tone] = STANDING[state] ?? [];
          return (
            <li key={id} className="grid grid-cols-1 gap-1.5 px-3 py-2">
              <div className="flex flex-wrap items-center gap-2 text-xs text-faint">
                <bdi>{label}</bdi>
                {words && <Badge tone={tone}>{words}</Badge>}
                {marketing && (
                  <Link
                    href={`/catalog/marketing?open=${marketing.id}`}
                    prefetch={false}
                    className="link ml-auto"
                  >
                    {marketing.confirmed ? "Open in Marketing" : "Unconfirmed in Marketing"}
                  </Link>
                )}
              </div>
              <p dir="auto">{statement}</p>
              {isAdmin && (
                <div className="flex flex-wrap gap-2 empty:hidden">
                  <Deciding material={material} candidate={candidate} reload={reload} />
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </Part>
  );
}
