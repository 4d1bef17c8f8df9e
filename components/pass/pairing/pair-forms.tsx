"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { BundleField } from "@/components/declaration/bundle-field";
import type { NamedBundle } from "@/components/declaration/read-declaration";
import { NameField, useFileMaterial, VisibilityField } from "@/components/library/material-fields";
import { SourceFields } from "@/components/library/source-fields";
import { useChange } from "@/components/tools/use-change";
import { Dialog } from "@/components/ui/dialog";
import { Textarea } from "@/components/ui/field";
import { type Failure, Form, FormField, Submit, type Values } from "@/components/ui/form";
import { FEEDBACK_MAX } from "@/lib/ledger/vocabulary";
import type { PairView } from "@/lib/library/shapes";

/** The pass on the page, which an endorsement made there is of. */
export interface ShownPass {
  turnId: string;
  bundles: NamedBundle[];
}

interface FormProps {
  pair: PairView;
  shown?: ShownPass | undefined;
  onClose: () => void;
  onChanged: () => void;
}

function finish({ onClose, onChanged }: FormProps, error: Failure | null, news: string): Failure | null {
  if (error) return error;
  toast.success(news);
  onClose();
  onChanged();
  return null;
}

export function AttachDialog(props: FormProps): ReactNode {
  const { pair, onClose } = props;
  const [file, change] = [useFileMaterial(), useChange()];
  async function attach(values: Values): Promise<Failure | null> {
    const materialId = await file({ ...values, documentPurpose: "response" });
    if (typeof materialId !== "string") return materialId;
    const { error } = await change("save_rfp", { action: "attach_response", rfpId: pair.rfp.id, materialId });
    return finish(props, error, "Filed in the Library, and paired with this brief.");
  }
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Attach what we sent"
      description={`It is filed in the Library and paired with this brief.${pair.endorsed ? " The present endorsement then ends." : ""}`}
    >
      <Form submit={attach} className="grid grid-cols-1 gap-4">
        <SourceFields />
        <NameField />
        <VisibilityField value={pair.confidential ? "advertiser_confidential" : undefined} />
        <Submit className="justify-self-end">Attach</Submit>
      </Form>
    </Dialog>
  );
}

export function EndorseDialog(props: FormProps): ReactNode {
  const { pair, onClose } = props;
  const { rfp, material, endorsed } = pair;
  const shown = material || endorsed ? undefined : props.shown;
  const [bundles, setBundles] = useState(
    () =>
      shown?.bundles ??
      (endorsed ? pair.bundles : pair.responseBundles).flatMap(({ id, name }) =>
        name === null ? [] : { id, name },
      ),
  );
  const sealed = material?.visibility === "advertiser_confidential";
  const change = useChange();

  async function endorse(values: Values): Promise<Failure | null> {
    const commentary = values.commentary?.trim() || null;
    const { error } = await change("save_rfp", {
      action: "endorse",
      rfpId: rfp.id,
      turnId: shown?.turnId,
      bundleIds: bundles.map(({ id }) => id),
      ...(!sealed && { confidential: values.confidential === "on" }),
      ...(commentary !== rfp.feedback && { commentary, expectedCommentary: rfp.feedback }),
    });
    // The next try then knows the feedback that it replaces.
    if (error?.details?.reason === "stale_feedback") props.onChanged();
    return finish(props, error, endorsed ? "Saved." : "Endorsed.");
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Endorse this answer"
      description="For a similar brief, your agent ranks these products first, if they are eligible. No price or wording carries over."
    >
      <Form submit={endorse} className="grid grid-cols-1 gap-4">
        <div className="grid grid-cols-2 gap-1.5">
          <BundleField label="Products that it teaches" value={bundles} onChange={setBundles} />
          <p className="col-span-2 text-xs text-faint">
            {bundles.length === 0
              ? "With no products, it changes no answer. Add the ones that you offered."
              : material && !endorsed && "These were named in the document. Correct them if need be."}
          </p>
        </div>
        <FormField
          name="commentary"
          label="Commentary"
          hint="Why it was the right answer. This is the row’s feedback."
        >
          {(control) => (
            <Textarea
              {...control}
              name="commentary"
              rows={3}
              maxLength={FEEDBACK_MAX}
              defaultValue={rfp.feedback ?? ""}
            />
          )}
        </FormField>
        <label className="flex items-start gap-2 wrap-anywhere">
          <input
            type="checkbox"
            name="confidential"
            defaultChecked={pair.confidential}
            disabled={sealed}
            className="mt-1"
          />
          <span>
            Confidential: teach only for verified briefs from{" "}
            <bdi>{pair.advertiser ?? "this advertiser"}</bdi>
          </span>
        </label>
        <Submit className="justify-self-end">{endorsed ? "Save" : "Endorse"}</Submit>
      </Form>
    </Dialog>
  );
}
