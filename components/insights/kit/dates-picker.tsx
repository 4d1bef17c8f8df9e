"use client";

import { clsx } from "clsx";
import { CalendarDays } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import type { DayRange } from "@/components/ledger/view/periods";
import { Button } from "@/components/ui/button";
import { type Failure, Form, Submit, TextField } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Popover } from "@/components/ui/popover";
import { formatDayRange, formatZone } from "@/lib/core/format-time";
import { datesOf, presetsOn, problemWith } from "../view/dates";

interface DatesPickerProps {
  range: DayRange;
  /** False while one of the standing periods is shown. */
  isChosen: boolean;
  today: string;
  timeZone: string;
  /** The page's address, to which the period is added. */
  href: string;
}

/** Says which days are shown, and takes others. */
export function DatesPicker({ range, isChosen, today, timeZone, href }: DatesPickerProps): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  const [pending, start] = useTransition();

  function show(next: DayRange): Failure | null {
    const problem = problemWith(next);
    if (problem) return problem;
    const url = new URL(href, location.origin);
    url.searchParams.set("period", datesOf(next));
    setOpen(false);
    start(() => router.push(url.pathname + url.search, { scroll: false }));
    return null;
  }

  const trigger = (
    <Button
      size="sm"
      variant={isChosen ? "secondary" : "ghost"}
      disabled={!useHydrated()}
      data-pending={pending || undefined}
      className={clsx("ml-auto", !isChosen && "font-normal")}
    >
      <CalendarDays aria-hidden />
      <span className="sr-only">Change the dates: </span>
      {formatDayRange(range.startDate, range.endDate)}
    </Button>
  );
  return (
    <Popover
      label="Dates"
      align="end"
      className="w-84 p-3"
      open={open}
      onOpenChange={setOpen}
      trigger={trigger}
    >
      <div className="mb-3 grid grid-cols-2 gap-x-3 gap-y-1.5 border-b pb-3">
        {Object.entries(presetsOn(today)).map(([label, preset]) => (
          <Button key={label} size="sm" onClick={() => show(preset)}>
            {label}
          </Button>
        ))}
      </div>
      <Form
        submit={({ startDate = "", endDate = "" }) => Promise.resolve(show({ startDate, endDate }))}
        className="grid grid-cols-2 items-start gap-3"
      >
        <TextField
          name="startDate"
          label="From"
          type="date"
          max="2999-12-31"
          defaultValue={range.startDate}
        />
        <TextField name="endDate" label="Until" type="date" max="2999-12-31" defaultValue={range.endDate} />
        <div className="col-span-full flex items-center justify-between gap-3">
          <p className="text-xs text-faint">Days in {formatZone(timeZone)}</p>
          <Submit>Show</Submit>
        </div>
      </Form>
    </Popover>
  );
}
