import { useEffect } from "react";

let unsaved = false;

function warn(event: BeforeUnloadEvent): void {
  if (unsaved) event.preventDefault();
}

/** Has the browser ask before it leaves, while the composer holds something that the person typed. */
export function useUnsaved(holding: boolean): void {
  useEffect(() => {
    if (!holding) return;
    unsaved = true;
    addEventListener("beforeunload", warn);
    return () => {
      unsaved = false;
      removeEventListener("beforeunload", warn);
    };
  }, [holding]);
}

/** For what ends the session before it leaves, when the browser's own question would come too late. */
export function mayLeave(): boolean {
  if (unsaved && !confirm("The composer holds changes that you have not confirmed. Leave and lose them?"))
    return false;
  unsaved = false;
  return true;
}
