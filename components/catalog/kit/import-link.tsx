import { ArrowDownUp, Download } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useViewer } from "@/components/shell/viewer-context";
import { buttonClass } from "@/components/ui/button";
import { can } from "@/lib/auth/permissions";

export function ImportLink({ children = "Import or export" }: { children?: string }): ReactNode {
  const imports = can(useViewer().role, "administer");
  return (
    <Link href="/catalog/import" className={buttonClass()}>
      {imports ? <ArrowDownUp aria-hidden /> : <Download aria-hidden />} {imports ? children : "Export"}
    </Link>
  );
}
