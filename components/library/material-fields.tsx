"use client";

import { type ReactNode, useRef, useState } from "react";
import { toast } from "sonner";
import { useChange } from "@/components/tools/use-change";
import { type Failure, FormField, TextField, type Values } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import * as v from "@/lib/library/vocabulary";
import { sourceFrom } from "./source-fields";

const EFFECTS: Record<v.Visibility, string> = {
  seller_private:
    "If endorsed, its choice of products helps with anyone’s similar brief. Its words stay here unless an admin clears them.",
  advertiser_confidential: "If endorsed, it helps only with that advertiser’s verified briefs.",
  public: "Fit to share, though nothing here sends it. If endorsed, it helps with anyone’s similar brief.",
};

export function NameField({ value }: { value?: string }): ReactNode {
  const hint = value ? undefined : "Left blank, it is the file’s name, the address or the text’s first line.";
  return (
    <TextField
      name="displayName"
      label="Name"
      required={false}
      hint={hint}
      maxLength={v.NAME_MAX}
      defaultValue={value}
    />
  );
}

export function PurposeField({ value }: { value: v.DocumentPurpose | null }): ReactNode {
  return (
    <FormField name="documentPurpose" label="Kind">
      {(control) => (
        <Select {...control} name="documentPurpose" defaultValue={value ?? ""}>
          {v.DOCUMENT_PURPOSES.map((purpose) => (
            <option key={purpose} value={purpose}>
              {v.DOCUMENT_PURPOSE_LABELS[purpose]}
            </option>
          ))}
          <option value="">Another document</option>
        </Select>
      )}
    </FormField>
  );
}

export function VisibilityField({ value = "seller_private" }: { value?: v.Visibility }): ReactNode {
  const [chosen, choose] = useState(value);
  return (
    <FormField name="visibility" label="Visibility" hint={EFFECTS[chosen]}>
      {(control) => (
        <Select
          {...control}
          name="visibility"
          value={chosen}
          onChange={({ target }) => choose(target.value as v.Visibility)}
        >
          {v.VISIBILITIES.map((visibility) => (
            <option key={visibility} value={visibility}>
              {v.VISIBILITY_LABELS[visibility]}
            </option>
          ))}
        </Select>
      )}
    </FormField>
  );
}

export function purposeAndVisibility(values: Values): {
  documentPurpose: v.DocumentPurpose | null;
  visibility: v.Visibility;
} {
  return {
    documentPurpose: (values.documentPurpose || null) as v.DocumentPurpose | null,
    visibility: values.visibility as v.Visibility,
  };
}

/** Files what these fields hold, and gives the material's id. Sent again unchanged, they are not filed twice. */
export function useFileMaterial(): (values: Values) => Promise<Failure | string> {
  const change = useChange();
  const filed = useRef<{ key: string; id: string }>(null);
  return async (values) => {
    const { displayName = "" } = values;
    const chosen = values.file as unknown as File | undefined;
    const key = JSON.stringify([values, chosen?.name, chosen?.size]);
    if (filed.current?.key === key) return filed.current.id;
    const source = await sourceFrom(values);
    if ("message" in source) return source;
    const { data, error } = await change("save_material", {
      action: "create",
      source,
      displayName: displayName.trim() || undefined,
      ...purposeAndVisibility(values),
    });
    if (error) return error;
    if (!("notices" in data)) throw new Error("Filing a material gave no receipt.");
    for (const notice of data.notices) toast(notice);
    filed.current = { key, id: data.materialId };
    return data.materialId;
  };
}
