import type { Scope } from "@/lib/db/scope";
import { readHistory } from "@/lib/ledger/history";
import { readExchange } from "@/lib/ledger/read/read-exchange";
import { readPass } from "@/lib/ledger/read/read-pass";
import { buildProposalDocument } from "./document/build-proposal-document";
import { readLetterhead } from "./document/read-letterhead";
import type { Audience, Format } from "./document/vocabulary";
import { renderRepresentation, type Rendered } from "./render/render-representation";

export interface PassAddress {
  rfpId: string;
  turnId: string;
}

export interface Wanted {
  format: Format;
  locale: string;
  audience: Audience;
}

const TIME_LIMIT_MS = 60_000;

/** A pass as a file. The caller has checked that its audience may have it. */
export async function renderPass(
  scope: Scope,
  { rfpId, turnId }: PassAddress,
  { format, locale, audience }: Wanted,
  signal?: AbortSignal,
): Promise<Rendered> {
  const exchange = await readExchange(scope, await readHistory(scope, rfpId), new Date());
  const pass = await readPass(scope, turnId);
  const storefront = await readLetterhead(scope);
  const document = buildProposalDocument({ pass, exchange, storefront, audience, locale });
  return renderRepresentation(document, format, { signal, timeLimitMs: TIME_LIMIT_MS });
}
