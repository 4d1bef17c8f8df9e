import type { ReactNode } from "react";
import { CurrencySelect } from "@/components/declaration/currency-select";
import { Disclosure } from "@/components/ui/disclosure";
import { Field, Input, Textarea } from "@/components/ui/field";
import { channelLabel } from "@/lib/brief/labels";
import { CHANNELS } from "@/lib/brief/vocabulary";
import { readTypedBrief, type TypedBrief } from "./read-typed-brief";

interface BriefFormProps {
  value: TypedBrief;
  onChange: (value: TypedBrief) => void;
  currencies: readonly string[];
}

type Typed = Exclude<keyof TypedBrief, "channels">;

export function BriefForm({ value, onChange, currencies }: BriefFormProps): ReactNode {
  const { problems } = readTypedBrief(value);
  const typing = (name: Typed): object => ({
    value: value[name],
    onChange: (event: { target: { value: string } }) => onChange({ ...value, [name]: event.target.value }),
  });
  const field = (name: Typed, label: string, { hint = "", type = "text" } = {}): ReactNode => (
    <Field label={label} hint={hint} error={problems[name]}>
      {(control) => <Input {...control} {...typing(name)} type={type} maxLength={255} />}
    </Field>
  );
  const { startDate, endDate, markets, channels, advertiser, buyer } = value;
  const stated = [startDate || endDate, markets, channels.length, advertiser || buyer].filter(Boolean).length;
  const toggle = (channel: string): string[] =>
    channels.includes(channel) ? channels.filter((each) => each !== channel) : [...channels, channel];
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="grid grid-cols-1 gap-4 md:grid-cols-[minmax(0,1fr)_16rem]">
        <Field label="Brief">
          {(control) => (
            <Textarea
              {...control}
              {...typing("text")}
              rows={3}
              placeholder="Write it as a buyer would, or paste one."
            />
          )}
        </Field>
        <Field label="Budget" hint="Optional. With one, you get a plan." error={problems.budget}>
          {(control) => (
            <div className="flex gap-2">
              <Input {...control} {...typing("budget")} inputMode="decimal" />
              <CurrencySelect
                label="Currency of the budget"
                currencies={currencies}
                value={value.currency}
                onChange={(currency) => onChange({ ...value, currency })}
              />
            </div>
          )}
        </Field>
      </div>
      <Disclosure summary={`Flight, markets, channels and buyer${stated > 0 ? ` (${stated} set)` : ""}`}>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-3 xl:grid-cols-5">
          {field("startDate", "Flight starts", { type: "date" })}
          {field("endDate", "Flight ends", { type: "date" })}
          {field("markets", "Markets", { hint: "Country codes, such as US, GB." })}
          {field("advertiser", "Advertiser", { hint: "Its domain, to get its terms." })}
          {field("buyer", "Agency", { hint: "Its domain, to get its terms." })}
          <fieldset className="col-span-full">
            <legend className="mb-1.5 font-medium">Channels</legend>
            <div className="flex flex-wrap gap-x-4 gap-y-1">
              {CHANNELS.map((channel) => (
                <label key={channel} className="flex min-h-6 items-center gap-1.5">
                  <input
                    type="checkbox"
                    className="accent-accent"
                    checked={channels.includes(channel)}
                    onChange={() => onChange({ ...value, channels: toggle(channel) })}
                  />
                  {channelLabel(channel)}
                </label>
              ))}
            </div>
          </fieldset>
        </div>
      </Disclosure>
    </div>
  );
}
