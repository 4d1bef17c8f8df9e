import { domainInput } from "@/lib/brief/domain-input";

/** A brand or an operator, as pasted from its website. Briefs name it without the `www.`. */
export const partyDomain = domainInput.transform((host) => host.replace(/^www\.(?=.+\.)/, ""));
