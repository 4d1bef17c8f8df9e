import { factsFrom, present, type Fact } from "@/lib/brief/document-values";
import type { LedgerRow, Pass } from "@/lib/ledger/shapes";
import type { Block, Letterhead, Proposal, ProposalDocument, Section } from "./document";
import { localeInput } from "./locale";
import type { Phrase } from "./phrases";
import { offerBlocks, productCard } from "./plan-blocks";
import { internalBlocks, readInternals } from "./read-internals";
import { readProposal, readResponse } from "./read-proposal";
import type { Audience } from "./vocabulary";
import { Wording } from "./wording";

export interface DocumentInput {
  pass: Pass;
  exchange: LedgerRow;
  storefront: Letterhead;
  audience: Audience;
  /** One that `localeInput` accepts. */
  locale: string;
}

type Draft = [title: Phrase, blocks: Block[]];

const prose = (sentences: string[], kind: "paragraph" | "callout" = "paragraph"): Block[] =>
  sentences.length > 0 ? [{ kind, text: sentences.join(" ") }] : [];
const list = (items: string[]): Block[] => (items.length > 1 ? [{ kind: "list", items }] : prose(items));

/** The terms that the quotes themselves hold, for a pass with no pitch. */
function quotedTerms(words: Wording, { plans, exchangeRates, validUntil }: Proposal): string[] {
  const least = plans.length === 1 && plans[0]?.leastBudget;
  return present([
    least && words.say("leastBudget", words.money(least)),
    ...exchangeRates.map(({ from, to, rate }) => words.say("converted", from, to, words.number(rate))),
    validUntil && words.say("held", words.day(validUntil)),
  ]);
}

function offering(words: Wording, proposal: Proposal): Draft[] {
  const { pitch, plans, products } = proposal;
  return [
    ["heard", prose(pitch.heard)],
    ["why", prose(pitch.why)],
    ["proof", prose(pitch.proof)],
    [plans.length > 1 ? "plans" : plans.length === 1 ? "mediaPlan" : "offer", offerBlocks(words, proposal)],
    ["roles", list(pitch.roles)],

    ["caveats", list(pitch.caveats)],
    ["terms", list(pitch.terms.length > 0 ? pitch.terms : quotedTerms(words, proposal))],
    ["nextStep", prose(pitch.nextStep.length > 0 ? pitch.nextStep : [words.say("goAhead")], "callout")],
    ["details", products.map((product) => productCard(words, product))],
  ];
}

function offeringNothing(words: Wording, { outcome, reason }: Proposal): Draft[] {
  const declined = outcome === "declined";
  return [
    ["answer", [...prose([words.say(declined ? "declined" : "noOffer")]), ...prose(present([reason]))]],
    ["nextStep", declined ? [] : prose([words.say("askAgain")], "callout")],
  ];
}

function coverFacts(words: Wording, { agency, date, validUntil, brief }: Proposal): Fact[] {
  return factsFrom({
    [words.say("budget")]: brief.budget && words.budget(brief.budget),
    [words.say("flight")]: words.flight(brief.startDate, brief.endDate),
    [words.say("markets")]: words.countries(brief.markets),
    [words.say("agency")]: agency,
    [words.say("date")]: words.day(date),
    [words.say("validUntil")]: validUntil && words.day(validUntil),
  });
}

/** Control characters would damage an Office file, and a direction override could disguise a figure. */
function printable<Value>(value: Value): Value {
  const clean = (text: string): string =>
    text
      .toWellFormed()
      .normalize()
      .replace(/\r\n?|[\u2028\u2029]/g, "\n")
      .replace(/(?!\n)\p{Cc}/gu, " ")
      .replace(/[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g, "");
  return JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "string" ? clean(each) : each));
}

/** A pass as a document. All but a preview's last section is written from `readProposal`'s allow-list. */
export function buildProposalDocument({
  pass,
  exchange,
  storefront,
  audience,
  locale: asked,
}: DocumentInput): ProposalDocument {
  const locale = localeInput.parse(asked);
  const words = new Wording(locale);
  const proposal = readProposal(pass, exchange, storefront.timeZone);
  const internals = audience === "seller_preview" ? readInternals(pass, exchange) : null;
  const { advertiser, plans } = proposal;
  const offers = proposal.products.length > 0;

  const drafts: Draft[] = [
    ...(offers ? offering : offeringNothing)(words, proposal),
    ["internals", internals ? internalBlocks(internals) : []],
  ];
  const sections = drafts.flatMap(([id, blocks]): Section[] =>
    blocks.length > 0 ? [{ id, title: words.say(id), blocks }] : [],
  );
  return printable({
    audience,
    locale,
    reference: { rfpId: pass.rfpId, turnId: pass.id, turnNumber: pass.turnNumber },
    seller: { name: storefront.name, logo: storefront.logo },
    mark: internals && words.say("mark"),
    title: advertiser
      ? words.say(offers ? "proposalFor" : "replyTo", advertiser)
      : words.say(offers ? "proposal" : "reply"),
    subtitle: (plans.length === 1 && plans[0]?.name) || null,
    facts: coverFacts(words, proposal),
    sections,
    proposal,
    response: readResponse(pass),
    internals,
  });
}
