import { clsx } from "clsx";
import { Check } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { hideChecklist } from "@/app/(app)/actions";
import { AddBriefButton } from "@/components/composer/composer-button";
import { Button, buttonClass } from "@/components/ui/button";
import { callAsViewer } from "@/lib/server/session";

const STEPS = [
  {
    key: "details",
    title: "Storefront details",
    why: "Your time zone, currency and the sites that you sell.",
    verb: "Add details",
    href: "/settings/storefront?next=import",
  },
  {
    key: "inventory",
    title: "Import your rate card",
    why: "One sheet of products and prices is enough.",
    verb: "Import",
    href: "/catalog/import",
  },
  {
    key: "brief",
    title: "Try a brief",
    why: "See how your agent answers. No buyer sees it.",
    verb: "Try a brief",
    href: "/try",
  },
  {
    key: "colleague",
    title: "Invite a colleague",
    why: "Share the ledger, each with their own role.",
    verb: "Invite",
    href: "/settings/people",
  },
  {
    key: "buyer",
    title: "Connect a buyer",
    why: "Give their agent your address and a token.",
    verb: "Connect",
    href: "/catalog/buyers?open=new",
  },
] as const;

/** What a new storefront still has to do. It goes once every step is done, or an admin hides it. */
export async function Checklist(): Promise<ReactNode> {
  const { data } = await callAsViewer("get_checklist", {});
  const left = STEPS.filter(({ key }) => !data?.done[key]);
  if (!data || data.hidden || left.length === 0) return null;

  return (
    <section aria-labelledby="getting-started" className="card mb-6">
      <div className="flex items-center gap-3 border-b py-2 pr-2 pl-4">
        <h2 id="getting-started" className="text-base font-medium">
          Getting started
        </h2>
        <p className="flex-1 text-muted">
          {STEPS.length - left.length} of {STEPS.length} done
        </p>
        <AddBriefButton variant="ghost" size="sm" title="One that came by email, or as a document" />
        <form action={hideChecklist}>
          <Button type="submit" variant="ghost" size="sm">
            Hide
          </Button>
        </form>
      </div>
      <ol className="grid max-lg:divide-y lg:grid-cols-5 lg:divide-x">
        {STEPS.map((step, index) => {
          const done = !left.includes(step);
          return (
            <li key={step.key} className="flex items-center gap-3 p-4 max-lg:py-3 lg:flex-col lg:items-start">
              <div className="flex flex-1 gap-2.5">
                <span
                  className={clsx(
                    "grid size-5 shrink-0 place-items-center rounded-full text-xs font-medium",
                    done ? "bg-positive-soft text-positive" : "border border-line-strong text-muted",
                  )}
                >
                  {done ? <Check role="img" aria-label="Done" className="size-3" /> : index + 1}
                </span>
                <div>
                  <h3 className="font-medium">{step.title}</h3>
                  <p className="text-xs text-faint">{step.why}</p>
                </div>
              </div>
              <Link
                href={step.href}
                prefetch={false}
                aria-label={done ? `Review: ${step.title}` : undefined}
                className={buttonClass({
                  size: "sm",
                  variant: done ? "ghost" : step === left[0] ? "primary" : "secondary",
                  className: done ? "lg:ml-5.5" : "lg:ml-7.5",
                })}
              >
                {done ? "Review" : step.verb}
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
