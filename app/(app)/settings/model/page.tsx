import { Lock } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ModelForm } from "@/components/settings/model-form";
import { EmptyState } from "@/components/ui/empty-state";
import { can } from "@/lib/auth/permissions";
import { readAsViewer, requireViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Language model" };

export default async function ModelPage(): Promise<ReactNode> {
  if (!can((await requireViewer()).role, "administer")) {
    return (
      <EmptyState icon={Lock} title="Only admins connect a model">
        Everything works without one.
      </EmptyState>
    );
  }
  const { connection } = await readAsViewer("get_model_connection", {});
  return <ModelForm connection={connection} />;
}
