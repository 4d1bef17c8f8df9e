import Link from "next/link";
import type { ReactNode } from "react";
import { DeleteButton } from "@/components/catalog/kit/delete-button";
import { fewOf } from "@/components/catalog/kit/few-of";
import { RecordForm } from "@/components/catalog/kit/record-form";
import { RecordSheet } from "@/components/catalog/kit/record-sheet";
import { useOpen } from "@/components/catalog/kit/use-open";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { useChange } from "@/components/tools/use-change";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/brief/labels";
import { formatMoney } from "@/lib/money/format";
import type { ToolOutput } from "@/lib/tools/call-tool";
import { BundleFields, type BundleOptions } from "./bundle-fields";
import { bundleArguments, type BundleValues, newBundle, storedBundle } from "./bundle-values";

type Opened = ToolOutput<"get_bundle">;

function consequenceOf({ namedBy }: Opened): string {
  const gone = namedBy.filter(({ alone }) => alone).map(({ label }) => `“${label}”`);
  const kept = namedBy.length - gone.length;
  return [
    "It is no longer offered. Past answers stay as they are.",
    gone.length > 0 && `Rates that name only this bundle are deleted too: ${fewOf(gone)}.`,
    kept > 0 && `It is taken out of ${countOf(kept, "rate")} that it shares with other bundles.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function PriceNote({ price, values }: { price: Opened["price"]; values: BundleValues }): ReactNode {
  if (price?.entry) {
    return (
      <Notice tone={price.raisedFrom ? "caution" : "neutral"}>
        As saved, it is quoted at {formatMoney(price, { unitPrice: true })} by the rate{" "}
        <Link className="link" href={`/catalog/rate-card?open=${encodeURIComponent(price.entry.id)}`}>
          {price.entry.label}
        </Link>
        .{" "}
        {price.raisedFrom
          ? `The list price of ${formatMoney(price.raisedFrom, { unitPrice: true })} is under that rate’s floor, so buyers see the floor.`
          : "A rate that matches comes before the list price."}
      </Notice>
    );
  }
  if (values.listPrice.trim() !== "") return null;
  return (
    <p className="-mt-2 text-xs text-faint">With no list price, it is offered only where a rate covers it.</p>
  );
}

/** `sourceId` is where a new bundle goes. */
export function BundleSheet({ sourceId, ...options }: BundleOptions & { sourceId: string }): ReactNode {
  const { currency } = useViewer().storefront;
  const { close } = useOpen();
  const change = useChange();
  const blank = newBundle({ sourceId, currency, publisherDomain: options.publisherDomains[0] ?? "" });
  return (
    <RecordSheet<Opened>
      noun="bundle"
      load={(id) => callTool("get_bundle", { id })}
      title={({ bundle }) => bundle.name}
    >
      {(opened) => (
        <RecordForm
          noun="bundle"
          saved="Saved."
          stored={opened ? storedBundle(opened.bundle) : { values: blank }}
          save={(values, target) => change("save_bundle", { ...bundleArguments(values), ...target })}
          reload={async (id) => {
            const { data } = await callTool("get_bundle", { id });
            return data && storedBundle(data.bundle);
          }}
          onSaved={close}
          actions={() =>
            opened && (
              <DeleteButton
                name={opened.bundle.name}
                consequence={consequenceOf(opened)}
                run={() =>
                  change("delete_bundle", { id: opened.bundle.id, expectedRevision: opened.bundle.revision })
                }
              />
            )
          }
        >
          {(values) => (
            <BundleFields
              values={values}
              priceNote={<PriceNote price={opened?.price ?? null} values={values} />}
              {...options}
            />
          )}
        </RecordForm>
      )}
    </RecordSheet>
  );
}
