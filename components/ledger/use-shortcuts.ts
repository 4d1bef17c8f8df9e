import { useEffect } from "react";
import { focusedRow, stepRow } from "./table/row-focus";

const STEPS: Record<string, 1 | -1> = { j: 1, ArrowDown: 1, k: -1, ArrowUp: -1 };

function press(shortcut: string, event: KeyboardEvent): void {
  const selector = `[data-shortcut="${CSS.escape(shortcut)}"]`;
  const control = focusedRow()?.querySelector(selector) ?? document.querySelector(`${selector}:not(tbody *)`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  // Many layouts type the brackets with AltGr, which Windows reports as Ctrl+Alt, or with a Mac's Option.
  const command = event.metaKey || (event.ctrlKey && !event.altKey);
  if (command) return event.key === "k" ? press("mod+k", event) : undefined;
  if (event.altKey && !"[]".includes(event.key)) return;
  if ((event.target as Element).closest("input, textarea, select, [role=dialog]")) return;
  // A popover's code may still be on its way, and what is typed for it is no command.
  if (document.querySelector("[aria-haspopup=dialog][aria-expanded=true]")) return;

  const step = STEPS[event.key];
  if (!step) return press(event.key, event);
  event.preventDefault();
  stepRow(step);
}

/**
 * The ledger's keys. A control claims one with `data-shortcut`, in the focused row or outside the rows,
 * so a key does exactly what a click does and needs no state of its own.
 */
export function useShortcuts(): void {
  useEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
}
