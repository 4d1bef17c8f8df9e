import type { Metadata } from "next";
import type { ReactNode } from "react";
import { completeSetUp } from "@/app/(access)/actions";
import { AccessCard, DeadLink } from "@/components/access/access-card";
import { SetUpForm } from "@/components/access/set-up-form";
import { namedCurrencies } from "@/lib/money/currency-names";
import { runtime } from "@/lib/server/runtime";

export const metadata: Metadata = { title: "Set up" };

export default async function SetUpPage(props: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const { token } = await props.params;
  const state = await runtime().access.setUpState(token);
  if (state === "done") {
    return <DeadLink title="Set-up is already done">Sign in, or ask an admin for an invitation.</DeadLink>;
  }
  if (state === "unknown") {
    return (
      <DeadLink title="This set-up link does not work">
        It is incomplete or has expired. The server prints a new one each time it starts.
      </DeadLink>
    );
  }

  return (
    <AccessCard
      title="Set up your storefront"
      lead="You will be its first admin, and can invite colleagues next."
    >
      <SetUpForm currencies={namedCurrencies()} complete={completeSetUp.bind(null, token)} />
    </AccessCard>
  );
}
