"use client";

import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";
import { switchStorefront } from "@/app/(app)/actions";
import { mayLeave } from "@/components/composer/unsaved";
import { Button } from "@/components/ui/button";
import { toastError } from "./toasts";
import { useViewer } from "./viewer-context";

/** Leaves with a full load, so that nothing of the last storefront stays in memory. */
async function switchTo(storefrontId: string): Promise<void> {
  if (!mayLeave()) return;
  if (await switchStorefront(storefrontId).catch(() => false)) window.location.assign("/");
  else await toastError("That storefront could not be opened. Reload the page and try again.");
}

export function SwitchStorefront(): ReactNode {
  const { others } = useViewer();
  if (others.length === 0) return null;
  return (
    <div role="group" aria-label="Switch storefront" className="grid grid-cols-1 border-b p-1">
      <p aria-hidden className="px-3 py-1 text-xs text-faint">
        Switch storefront
      </p>
      {others.map(({ id, name, isSample }) => (
        <Button key={id} variant="ghost" className="justify-start" onClick={() => void switchTo(id)}>
          <ArrowLeftRight aria-hidden />
          <span className="truncate">{isSample ? `${name} (sample)` : name}</span>
        </Button>
      ))}
    </div>
  );
}
