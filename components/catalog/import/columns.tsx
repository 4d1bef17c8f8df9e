import { type ReactNode, useState } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { ENTRY_FIELDS, FIELD_LABELS, FIELDS, type Field as Holds } from "@/lib/catalog/import/fields";
import type { Draft, Import, Preview } from "./use-import";

export function Sheets({ draft, choose }: { draft: Draft; choose: Import["choose"] }): ReactNode {
  const { sheet, sheets } = draft.preview;
  return (
    <Field label="Sheet" hint={`The workbook has ${sheets.length} sheets. One import reads one of them.`}>
      {(control) => (
        <Select
          {...control}
          className="max-w-72"
          value={draft.choices.sheet ?? sheet}
          onChange={({ target }) => choose({ sheet: target.value })}
        >
          {sheets.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

/** What each column was taken for, for the person to correct. */
export function Columns({ draft, choose }: { draft: Draft; choose: Import["choose"] }): ReactNode {
  const { preview, choices } = draft;
  const { columns, kind } = preview;
  const [lost] = useState(!columns.some(({ field }) => field === "price" || field === "floor"));
  const offered = FIELDS.filter(
    (field) => kind === "rate_card" || !(ENTRY_FIELDS.includes(field) || field === "notes"),
  );
  const used = columns.filter(({ field }) => field !== "ignore" && offered.includes(field));
  return (
    <Disclosure
      open={lost || undefined}
      className="card px-4 py-2"
      summary={`Using ${used.length} of ${columns.length} columns. Check or change them`}
    >
      <div className="grid gap-x-4 gap-y-3 pb-2 *:min-w-0 *:wrap-anywhere sm:grid-cols-2 lg:grid-cols-4">
        <Field label="Each row is">
          {(control) => (
            <Select
              {...control}
              value={choices.kind ?? kind}
              onChange={({ target }) => choose({ kind: target.value as Preview["kind"] })}
            >
              <option value="products">A product and its price</option>
              <option value="rate_card">A rule that prices products</option>
            </Select>
          )}
        </Field>
        <hr className="col-span-full" />
        {columns.map(({ heading, field, example }) => (
          <Field key={heading} label={heading} hint={example ? `Such as “${example}”` : "Empty"}>
            {(control) => (
              <Select
                {...control}
                value={offered.includes(field) ? field : "ignore"}
                onChange={({ target }) =>
                  choose({ mapping: { ...choices.mapping, [heading]: target.value as Holds } })
                }
              >
                {offered.map((each) => (
                  <option key={each} value={each}>
                    {FIELD_LABELS[each]}
                  </option>
                ))}
              </Select>
            )}
          </Field>
        ))}
      </div>
    </Disclosure>
  );
}
