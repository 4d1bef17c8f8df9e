import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccessCard } from "@/components/access/access-card";
import { SignInForm } from "@/components/access/sign-in-form";
import { returnPath } from "@/lib/auth/paths";
import { runtime } from "@/lib/server/runtime";
import { currentViewer } from "@/lib/server/session";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage(props: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const next = returnPath((await props.searchParams).next);
  if (await currentViewer()) redirect(next);
  const footer = (await runtime().access.isSetUp())
    ? "No account, or a forgotten password? Ask your storefront's admin."
    : "To create your own storefront, open the link that the server printed when it started.";
  return (
    <AccessCard title="Sign in" footer={footer}>
      <SignInForm next={next} />
    </AccessCard>
  );
}
