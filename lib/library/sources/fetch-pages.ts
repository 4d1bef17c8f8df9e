import { Refusal } from "@/lib/core/errors";
import { CHARACTERS_MAX } from "@/lib/intake/documents/limits";
import type { OutboundPolicy } from "@/lib/outbound/address-rules";
import { getOutbound } from "@/lib/outbound/get-outbound";
import { OutboundFailure } from "@/lib/outbound/post-outbound";
import { FILE_BYTES_MAX, unreadable } from "@/lib/sheets/sheet";
import type { Place } from "../units/split-units";
import { FETCHED_PAGES_MAX, NAME_MAX } from "../vocabulary";
import { readUpload, type ReadSource } from "./read-source";

export type WebSource =
  | { kind: "url"; url: string }
  | { kind: "site"; url: string; maxPages?: number | undefined }
  | { kind: "crawl_manifest"; urls: string[] };

interface Fetching {
  policy: OutboundPolicy;
  signal?: AbortSignal | undefined;
  /** For all of its pages together. */
  timeLimitMs?: number;
}

interface Page extends Awaited<ReturnType<typeof readUpload>> {
  /** Where it was found, after any redirect. */
  url: URL;
}

const TIME_LIMIT_MS = 60_000;
const NO_TEXT = /\.(png|jpe?g|gif|svg|webp|avif|ico|css|m?js|json|xml|rss|zip|mp[34]|mov|webm|woff2?)$/i;

/** An address for people to read. Its query is left out, since it may hold a secret. */
export const nameOfPage = ({ host, pathname }: URL): string =>
  `${host}${pathname.replace(/\/$/, "")}`.slice(0, NAME_MAX);

/** The pages that one links to, on the same site and in the start's folder or under the start itself. */
function linksWithin(start: URL, { url, links }: Page): string[] {
  const folder = start.pathname.replace(/\/[^/]*\.[^/]*$|\/$/, "");
  return links.flatMap((link) => {
    const { origin, pathname = "" } = URL.parse(link, url.href) ?? {};
    const within = origin === start.origin && `${pathname}/`.startsWith(`${folder}/`);
    return within && !NO_TEXT.test(pathname) ? origin + pathname : [];
  });
}

async function fetchPage(
  address: string,
  bytesMax: number,
  policy: OutboundPolicy,
  signal: AbortSignal,
): Promise<Page> {
  const cannot = (reason: string, why: string): Refusal =>
    unreadable(reason, `Cannot fetch ${nameOfPage(new URL(address))}. ${why}`);
  try {
    const { status, url, bytes } = await getOutbound(address, { bytesMax, signal }, policy);
    if (status !== 200) throw cannot("fetch_failed", `It answered ${status}.`);
    if (!bytes) throw cannot("too_large", "A source is at most 25 MB in all.");
    const name = url.pathname.split("/").findLast(Boolean) ?? url.host;
    return { ...(await readUpload(bytes, name.slice(-NAME_MAX), { signal })), url };
  } catch (error) {
    if (signal.aborted) throw cannot("time_limit", "It took too long.");
    if (!(error instanceof OutboundFailure)) throw error;
    throw cannot(error.reason === "refused" ? "address_refused" : "fetch_failed", error.message);
  }
}

function joined(pages: Page[]): Pick<ReadSource, "text" | "places" | "file"> {
  const places: Place[] = [];
  let text = "";
  for (const page of pages) {
    if (text) text += "\n\n";
    const within = page.places[0]?.start === 0 ? page.places : [{ start: 0, label: "" }, ...page.places];
    for (const { start, label } of within)
      places.push({
        start: text.length + start,
        label: [nameOfPage(page.url), label].filter(Boolean).join(", "),
      });
    text += page.text;
  }
  return { text, places, file: null };
}

/** Fetches one page at a time, nearest first. A page that fails is named in a notice, unless all of them do. */
export async function fetchPages(source: WebSource, fetching: Fetching): Promise<ReadSource> {
  const { policy, signal: given, timeLimitMs = TIME_LIMIT_MS } = fetching;
  const deadline = AbortSignal.timeout(timeLimitMs);
  const signal = AbortSignal.any([deadline, ...(given ? [given] : [])]);
  const queue = new Set(source.kind === "crawl_manifest" ? source.urls : [source.url]);
  const pagesMax = (source.kind === "site" && source.maxPages) || FETCHED_PAGES_MAX;
  const [pages, failures]: [Page[], Refusal[]] = [[], []];
  let [tried, bytes, characters] = [0, 0, 0];

  for (const address of queue) {
    if (tried === pagesMax || deadline.aborted) break;
    tried += 1;
    try {
      const page = await fetchPage(address, FILE_BYTES_MAX - bytes, policy, signal);
      bytes += page.file?.bytes.length ?? 0;
      const start = pages[0]?.url ?? page.url;
      const strayed = source.kind === "site" && page.url.origin !== start.origin;
      if (strayed || pages.some(({ text }) => text === page.text)) continue;
      if (characters + page.text.length > CHARACTERS_MAX)
        throw unreadable("too_large", `${nameOfPage(page.url)} would take it past 3 million characters.`);
      characters += page.text.length;
      pages.push(page);
      if (source.kind === "site") for (const link of linksWithin(start, page)) queue.add(link);
    } catch (error) {
      given?.throwIfAborted();
      if (!(error instanceof Refusal)) throw error;
      failures.push(error);
      // It may have read all that was left before it gave up.
      if (error.options.reason === "too_large") break;
    }
  }

  const [first] = pages;
  if (!first) throw failures[0];
  const left = queue.size - tried;
  const missed = [
    ...failures.map(({ message }) => message),
    ...(left > 0
      ? [`It stopped at a limit, with ${left} more ${left === 1 ? "page" : "pages"} not read.`]
      : []),
  ];
  return {
    ...(source.kind === "url" ? first : joined(pages)),
    notices: [...pages.flatMap(({ notices }) => notices), ...missed],
    fetched: {
      kind: source.kind,
      address: first.url.origin + first.url.pathname,
      partial: missed.length > 0,
    },
  };
}
