"use client";

import { type ReactNode, useRef, useState } from "react";
import { toast } from "sonner";
import { Row, Section } from "@/components/settings/section";
import { toBase64 } from "@/components/tools/files";
import { useChange } from "@/components/tools/use-change";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm";
import { Disclosure } from "@/components/ui/disclosure";
import { useHydrated } from "@/components/ui/use-hydrated";
import { Notice } from "@/components/ui/notice";
import { formatDate, formatDayRange, formatZone } from "@/lib/core/format-time";
import type { SetUp } from "./typed-desk";

export function DeskCalendar({
  calendar,
  timeZone,
}: Pick<SetUp, "calendar"> & { timeZone: string }): ReactNode {
  const change = useChange();
  const chooser = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function load(chosen: File): Promise<void> {
    setBusy(true);
    const file = await toBase64(chosen);
    const { error } =
      file === null
        ? { error: { message: "This file could not be read. Choose it again." } }
        : await change("save_desk_calendar", { file });
    setBusy(false);
    setFailure(error?.message ?? null);
    if (!error) toast.success("Calendar loaded");
  }

  const warnings = [
    failure && (
      <Notice key="failed" tone="negative">
        {failure}
      </Notice>
    ),
    calendar && calendar.timeZone !== timeZone && (
      <Notice key="zone" tone="caution">
        It was read in {formatZone(calendar.timeZone)}, and the desk is now in {formatZone(timeZone)}. Load it
        again.
      </Notice>
    ),
    calendar && calendar.skipped.length > 0 && (
      <Disclosure key="skipped" summary={`Entries that could not be read: ${calendar.skipped.length}`}>
        <ul className="max-h-48 overflow-y-auto text-muted wrap-anywhere">
          {calendar.skipped.map(({ at, reason }, index) => (
            <li key={index}>
              {at}: {reason}
            </li>
          ))}
        </ul>
      </Disclosure>
    ),
  ].filter(Boolean);

  return (
    <Section
      title="Calendar"
      lead="Requests’ dates are checked against it. It is a copy, so load it again when your plans change."
    >
      <ul>
        <Row
          title={calendar ? formatDayRange(calendar.from, calendar.to) : "No calendar"}
          detail={
            calendar
              ? `Busy times: ${calendar.busyCount.toLocaleString("en")}. Loaded ${formatDate(calendar.loadedAt, timeZone)}.`
              : "Dates are not checked, and score 1."
          }
        >
          {calendar && (
            <ConfirmButton
              subject="calendar"
              verb="Remove"
              title="Remove the calendar?"
              consequence="Open requests are judged again, with their dates not checked."
              done="Calendar removed"
              run={() => change("remove_desk_calendar", {})}
            />
          )}
          <Button disabled={!useHydrated() || busy} onClick={() => chooser.current?.click()}>
            {busy ? "Reading…" : "Load an .ics file"}
          </Button>
          <input
            ref={chooser}
            hidden
            type="file"
            accept=".ics,text/calendar"
            onChange={({ target }) => {
              if (target.files?.[0]) void load(target.files[0]);
              // So that choosing the same file again is still a change.
              target.value = "";
            }}
          />
        </Row>
      </ul>
      {warnings.length > 0 && <div className="grid gap-2 p-3">{warnings}</div>}
    </Section>
  );
}
