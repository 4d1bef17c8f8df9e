import { z } from "zod";
import { wordsOf } from "@/lib/core/words";
import { domain } from "./brief";

/** A name or a domain. A domain is lower-cased, so that it meets the same party's live briefs and terms. */
export const party = z
  .string()
  .trim()
  .max(255)
  .nullable()
  .transform((name) =>
    name?.includes(".") ? (domain.safeParse(name.toLowerCase()).data ?? name) : name || null,
  );

/** What a company's name may end in and still be the same company. */
const NAME_ENDINGS = new Set(
  `inc incorporated llc llp ltd limited plc corp corporation co company group holdings international gmbh ag kg
   sa sas sarl sl bv nv pty uk us usa europe`.split(/\s+/),
);

/** The domain that a name spells: "Ash Teas Ltd" is ash-teas.example, but "Ash" and "Ash Teas Cafe" are not. */
export function domainNamed(name: string, domains: readonly string[]): string | undefined {
  // A domain is only ever itself.
  if (domains.length === 0 || (name.includes(".") && domain.safeParse(name).success)) return undefined;
  const spellings = new Set<string>();
  const all = wordsOf(name.replace(/[.'’]/g, "").replaceAll("&", " and "));
  for (const words of [all, all.filter((word) => word !== "the" && word !== "and")]) {
    const left = [...words];
    do spellings.add(left.join(""));
    while (NAME_ENDINGS.has(left.pop() ?? ""));
  }
  return domains.find((each) => spellings.has(each.replace(/^www\.|\..*|-/g, "")));
}
