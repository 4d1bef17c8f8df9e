"use client";

import type { ReactNode } from "react";
import { v4 as uuid } from "uuid";
import { leaveFor } from "@/components/access/sign-in";
import { useViewer } from "@/components/shell/viewer-context";
import { callTool } from "@/components/tools/call-tool";
import { ConfirmButton } from "@/components/ui/confirm";
import { Row, Section } from "./section";

export function DeleteSample(): ReactNode {
  const { storefront, others } = useViewer();
  const afterwards = others[0]
    ? `You will carry on in ${others[0].name}.`
    : "Your sample account goes with it. To set up your own storefront, use the link that the server printed when it started.";
  return (
    <Section title="The sample">
      <ul>
        <Row
          title="Delete the sample storefront"
          detail="Its briefs, catalog, people and tokens are all invented."
        >
          <ConfirmButton
            subject="the sample storefront"
            title={`Delete ${storefront.name}?`}
            consequence={`Everything in it is deleted for good, including whatever you added, and it does not come back on restart. ${afterwards}`}
            verb="Delete"
            done="The sample is deleted."
            run={async () => {
              const deleted = await callTool("delete_sample", {
                storefrontId: storefront.id,
                clientRequestId: uuid(),
              });
              return deleted.error ? deleted : leaveFor("/");
            }}
          />
        </Row>
      </ul>
    </Section>
  );
}
