import { type ReactNode, useState } from "react";
import { choicesIn, choicesOf } from "@/components/catalog/kit/choices";
import {
  ChannelsField,
  CountriesField,
  FieldRow,
  LineField,
  ListField,
  ProseField,
  SelectField,
} from "@/components/catalog/kit/fields";
import { useField } from "@/components/catalog/kit/form-context";
import { BundleField } from "@/components/declaration/bundle-field";
import { sectorLabel } from "@/lib/brief/labels";
import { SECTORS } from "@/lib/brief/sectors";
import type { MarketingKind } from "@/lib/catalog/marketing";
import { KIND_LABELS } from "./kind-labels";

const EXAMPLES: Record<MarketingKind, string> = {
  selling_point: "Six in ten of our readers open the newsletter before work.",
  case_study: "A regional bank opened 800 accounts in six weeks.",
};

const SECTOR_CHOICES = choicesOf(SECTORS, sectorLabel);

type Named = { id: string; name: string };

function Products({ label, stored }: { label: string; stored: Named[] }): ReactNode {
  const [known, setKnown] = useState(stored);
  const nameOf = (id: string): string => known.find((bundle) => bundle.id === id)?.name ?? id;
  const { value, onChange, error } = useField<string[]>("bundleIds", { label, describe: nameOf });
  return (
    <div className="grid grid-cols-2">
      <BundleField
        label={label}
        error={error ?? undefined}
        value={value.map((id) => ({ id, name: nameOf(id) }))}
        onChange={(bundles) => {
          setKnown([...known, ...bundles.filter(({ id }) => !value.includes(id))]);
          onChange(bundles.map(({ id }) => id));
        }}
      />
    </div>
  );
}

export function MarketingFields({ kind, bundles }: { kind: MarketingKind; bundles: Named[] }): ReactNode {
  const isStudy = kind === "case_study";
  return (
    <>
      <FieldRow>
        <SelectField name="kind" label="Kind" choices={choicesIn(KIND_LABELS)} />
        <LineField name="title" label="Title" hint="Only your team sees it." />
      </FieldRow>
      <ProseField
        name="statement"
        label="What the buyer reads"
        placeholder={EXAMPLES[kind]}
        hint={`A sentence or two, quoted word for word.${isStudy ? " Name the advertiser only if they have agreed." : ""}`}
      />
      <LineField
        name="source"
        label="Source"
        hint="Where it comes from, such as a survey or a report. Private."
      />
      <ProseField name="evidence" label="Evidence" hint="The figures or the link behind it. Private." />

      <div className="border-t pt-4">
        <h3 className="font-medium">When it is used</h3>
        <p className="text-xs text-faint">
          The brief must have one of the sectors or subjects, and one line of the answer must fit the rest.{" "}
          {isStudy
            ? "A case study needs a sector, a subject or a product."
            : "Leave them all blank for any brief."}
        </p>
      </div>
      <ListField
        name="sectors"
        label="Sectors"
        choices={SECTOR_CHOICES}
        describe={sectorLabel}
        free
        placeholder="Such as Automotive"
      />
      <ListField name="subjects" label="Subjects" placeholder="Such as cars, hiking" />
      <Products label={isStudy ? "Products it ran on" : "Products"} stored={bundles} />
      <FieldRow>
        <ChannelsField name="channels" label="Channels" />
        <CountriesField name="countries" label="Markets" />
      </FieldRow>
    </>
  );
}
