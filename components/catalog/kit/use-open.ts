import { parseAsBoolean, parseAsString, useQueryStates } from "nuqs";
import { useViewer } from "@/components/shell/viewer-context";
import { can } from "@/lib/auth/permissions";

export function useCanEdit(): boolean {
  return can(useViewer().role, "administer");
}

interface Opened {
  /** The record that `?open=` names. */
  id: string | null;
  adding: boolean;
  open: (id: string) => void;
  add: () => void;
  close: () => void;
}

const OPENED = { open: parseAsString, add: parseAsBoolean };

/** What the side sheet shows. It is in the address, so that a link can open a record. */
export function useOpen(): Opened {
  const [{ open, add }, set] = useQueryStates(OPENED);
  const canEdit = useCanEdit();
  return {
    id: open || null,
    adding: !open && add === true && canEdit,
    open: (id) => void set({ open: id, add: null }),
    add: () => void set({ open: null, add: true }),
    close: () => void set(null),
  };
}
