import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, TONES } from "./badge";

const ICONS = {
  neutral: Info,
  accent: Info,
  positive: CircleCheck,
  caution: TriangleAlert,
  negative: CircleAlert,
};

interface NoticeProps {
  /** A negative notice is read out as soon as it appears. */
  tone?: Tone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = "neutral", action, className, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "negative" ? "alert" : undefined}
      className={clsx("flex items-center gap-3 rounded-md px-3 py-2", TONES[tone], className)}
    >
      <div className="flex min-w-0 flex-1 gap-2">
        <Icon aria-hidden className="mt-0.75 size-3.5 shrink-0" />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {action}
    </div>
  );
}
