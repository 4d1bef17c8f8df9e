import { useViewer } from "@/components/shell/viewer-context";
import { can } from "@/lib/auth/permissions";

export function useCanSell(): boolean {
  return can(useViewer().role, "sell");
}

export function useIsAdmin(): boolean {
  return can(useViewer().role, "administer");
}
