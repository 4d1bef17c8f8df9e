import type { Catalog } from "@/lib/catalog/catalog";
import { termsFor } from "@/lib/compose/price";
import { wordsOf } from "@/lib/core/words";
import type { Scope } from "@/lib/db/scope";
import type { SuggestedBuyer } from "./shapes";

const SUGGESTED_MAX = 5;
const STEM_LENGTH_MIN = 4;

type Pair = SuggestedBuyer["buyer"];

interface Clues {
  advertiser: string | null;
  operator: string | null;
  text: string;
}

/** Each domain that an email address in the text ends in: mail.acme.example also gives acme.example. */
function mailDomains(text: string): Set<string> {
  const hosts = text.toLowerCase().match(/(?<=\w@)[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,6}/g) ?? [];
  return new Set(hosts.flatMap((host) => host.split(".").map((_, at, labels) => labels.slice(at).join("."))));
}

/** "Acme Outdoor Ltd" may go by acme, acmeoutdoor or acmeoutdoorltd. */
function stemsOf(name: string | null): Set<string> {
  const words = wordsOf(name ?? "").filter((word) => word !== "the" && word !== "and");
  const stems = words.map((_, at) => words.slice(0, at + 1).join(""));
  return new Set(stems.filter((stem, at) => stem.length >= STEM_LENGTH_MIN || at === words.length - 1));
}

/** The buyers that the storefront knows and the document points to, likeliest first. None is applied unasked. */
export async function suggestBuyers(scope: Scope, catalog: Catalog, clues: Clues): Promise<SuggestedBuyer[]> {
  const domains = mailDomains(clues.text);
  const clueTo = (name: string | null): ((domain: string | null) => string | null) => {
    const stems = stemsOf(name);
    return (domain) => {
      if (domain === null) return null;
      if (domains.has(domain)) return `The document has an email address at ${domain}.`;
      const named = stems.has(domain.replace(/\..*|-/g, "")) || name?.toLowerCase() === domain;
      return named ? `“${name}” looks like ${domain}.` : null;
    };
  };
  const [toBrand, toOperator] = [clueTo(clues.advertiser), clueTo(clues.operator ?? clues.advertiser)];

  const accounts = await scope.db.account.findMany({
    where: { status: "approved", sandbox: false, buyer: { sandbox: false } },
    select: { id: true, brand: true, operator: true },
  });
  const known = [...accounts, ...catalog.terms];
  const found = (list: (string | null)[], clue: typeof toBrand): string[] =>
    [...new Set(list)].filter((domain) => domain !== null).filter(clue);
  const blocked = catalog.playbook?.rules.blockedAdvertisers ?? [];
  const brands = found([...known.map(({ brand }) => brand), ...catalog.sectors.keys(), ...blocked], toBrand);
  const operators = found(
    known.map(({ operator }) => operator),
    toOperator,
  );

  // An account of the brand's through an agency that the document does not name is another relationship.
  const pairs = (brands.length > 0 ? brands : [null]).flatMap((brand) =>
    (operators.length > 0 ? operators : [null]).map((operator): Pair => {
      const account = accounts.find((each) => each.brand === brand && each.operator === operator);
      return { brand, operator, accountId: account?.id ?? null };
    }),
  );
  return pairs
    .filter(({ brand, operator }) => brand ?? operator)
    .sort((a, b) => Number(b.accountId !== null) - Number(a.accountId !== null))
    .slice(0, SUGGESTED_MAX)
    .map((buyer) => ({
      buyer,
      label: [...new Set([buyer.brand, buyer.operator])].filter(Boolean).join(" through "),
      because: [...new Set([toBrand(buyer.brand), toOperator(buyer.operator)])].filter(Boolean).join(" "),
      hasTerms: termsFor(catalog, { ...buyer, verified: true, sector: null }).length > 0,
    }));
}
