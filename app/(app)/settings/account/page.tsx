import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ROLE_WORDS } from "@/components/access/role-words";
import { ChangePassword } from "@/components/settings/change-password";
import { Section } from "@/components/settings/section";
import { requireViewer } from "@/lib/server/session";
import { changePassword } from "./actions";

export const metadata: Metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  const { name, email, role, storefront } = await requireViewer();
  const facts = {
    Name: name,
    Email: email,
    Storefront: storefront.name,
    Role: `${ROLE_WORDS[role].label}: you can ${ROLE_WORDS[role].can}`,
  };
  return (
    <>
      <Section title="Your account">
        <dl className="divide-y">
          {Object.entries(facts).map(([label, value]) => (
            <div key={label} className="grid grid-cols-[6rem_1fr] px-4 py-2.5">
              <dt className="text-muted">{label}</dt>
              <dd className="wrap-anywhere">{value}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <ChangePassword change={changePassword} />
    </>
  );
}
