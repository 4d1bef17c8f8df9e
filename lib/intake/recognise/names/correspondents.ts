import type { Said } from "../facts/said";
import type { Message } from "../structure/statement";
import { JOB_TITLE, SIGN_OFF } from "../structure/signatures";
import { countWords, fold } from "../wording";
import { AGENCY_NAME, isRare, nameKey, sameCompany, TRADE_NAME } from "./proper-names";

/** Who writes and who is written to, so that neither a person nor the seller is taken for the buyer. */
export interface Correspondents {
  isPerson: (key: string) => boolean;
  isRecipient: (key: string) => boolean;
  /** Whether a name is the one in a sender's email address. */
  ownsDomain: (key: string) => boolean;
  /** Whether a name is all of that address's domain, letter for letter. */
  spellsDomain: (key: string) => boolean;
  /** Whether the seller's own side wrote a message. */
  isOurs: (message: number) => boolean;
}

const ADDRESS = /([a-z0-9._-]{1,64})@(?:(?:mail|email|us|uk)\.)?([a-z0-9-]{2,63})\./g;
const GREETING =
  /^(?:hi|hiya|hey|hello|dear|(?:good )?(?:morning|afternoon)|g'day|kia ora|hallo|moin|servus|liebes?r?|bonjour|chere?|salut|hola|estimad[oa]|beste|hoi|dag) ([a-z' -]{2,40}?)(?: team| sales| folks)?(?:[,!.:]| [-–]|$)/;
const WEBMAIL = /^(?:gmail|outlook|hotmail|yahoo|icloud|gmx|proton|mail|example)$/;
/** More than a thread has in earnest. The bound keeps the comparisons linear. */
const KNOWN_MAX = 40;

const domainsIn = (text: string): string[] =>
  [...fold(text).matchAll(ADDRESS)]
    // A platform that sends notices is no party to them.
    .filter(
      ([, local = ""]) =>
        !/^(?:no-?reply|do-?not-?reply|notifications?|relay|alerts?|forms?|mailer)$/.test(local),
    )
    .map(([, , domain = ""]) => domain.replaceAll("-", ""))
    .filter((domain) => !WEBMAIL.test(domain));

function fitsDomain(key: string, domain: string): boolean {
  const words = key.split(" ");
  // A domain often leaves out the word for the trade: "Hotel Alpenblick" is at alpenblick.example.
  if (domain.length > 4 && words.some((_, at) => words.slice(at).join("") === domain)) return true;
  const [whole, bare] = [words.join(""), domain.replace(/^(?:the|weare|get|hello)(?=.{4})/, "")];
  const spellings = [
    domain,
    bare,
    bare.replace(/and|und|(?<=...)e[nt](?=...)/, ""),
    bare.replace("and", ""),
    bare.replace(/([aou])e/g, "$1"),
  ];
  if (
    words.some(
      (word) =>
        word.length > 5 &&
        isRare(word) &&
        spellings.some((stem) => stem.startsWith(word) || (stem.length > 5 && word.startsWith(stem))),
    ) &&
    words.some((word) => AGENCY_NAME.test(word) || TRADE_NAME.test(word))
  )
    return true;
  const initials = words.map(([letter]) => letter).join("");
  return spellings.some(
    (stem) =>
      (stem.length > 3 && whole.startsWith(stem)) ||
      stem === whole ||
      (whole.length > 4 && stem.startsWith(whole)) ||
      (words.length > 2 && stem === initials),
  );
}

function displayName(header: string): string {
  // A directory writes the surname first.
  const turned = header.replace(/^"?([\p{L}'’-]+), ([\p{L}'’-]+)"?(?= ?[<([]|$)/u, "$2 $1");
  return nameKey(turned.replace(/[<[(,|].*| (?:at|from|@|-|–) .*|\S+@\S+/, ""));
}

export function readCorrespondents(statements: Said[], messages: Message[]): Correspondents {
  const to = messages.find((message) => message.to)?.to ?? "";
  const from = messages[0]?.from ?? "";
  // A buyer who writes to many sellers addresses the message to itself. So does a colleague who forwards one.
  const toItself = domainsIn(from).some((domain) => domainsIn(to).includes(domain));
  const forwarded = messages.some((message) =>
    domainsIn(message.from).some((domain) => !domainsIn(from).includes(domain)),
  );
  const ours = toItself && !forwarded ? [] : domainsIn(to).slice(0, KNOWN_MAX);
  const recipients = new Set(
    toItself && !forwarded ? [] : [displayName(to), nameKey(/(?: at |, |\()([^<)]+)/.exec(to)?.[1] ?? "")],
  );
  const people = new Set<string>();
  const domains = new Set<string>();
  const isOurs = (message: number): boolean => {
    const sender = messages[message]?.from ?? "";
    return (
      domainsIn(sender).some((domain) => ours.includes(domain)) ||
      (sender !== "" && recipients.has(displayName(sender)))
    );
  };
  for (const [message, { from: sender }] of messages.slice(0, KNOWN_MAX).entries()) {
    const [name, own] = [displayName(sender), domainsIn(sender)];
    if (!own.some((domain) => fitsDomain(name, domain)) && name.split(" ").length < 4) people.add(name);
    if (domains.size === 0 && !isOurs(message)) for (const domain of own) domains.add(domain);
  }
  const hasSender = domains.size > 0;
  for (const [at, said] of statements.entries()) {
    if (people.size + recipients.size + domains.size > KNOWN_MAX * 3) break;
    const greeted = said.role === "body" ? GREETING.exec(said.plain)?.[1] : undefined;
    // "Morning Marco" has two capitals, and is no name.
    if (greeted && countWords(said.plain) < 4 && !/ team| sales/.test(said.plain))
      people.add(nameKey(said.text));
    if (greeted && !/ (?:from|at|here)\b/.test(greeted))
      (said.message === 0 && / team| sales/.test(said.plain) ? recipients : people).add(nameKey(greeted));
    if (
      said.field === "recipient" ||
      (said.role === "body" && /^to$/i.test(said.labelText) && /^\P{Ll}/u.test(said.text))
    )
      recipients.add(displayName(said.text));
    if (
      /^(?:(?:your|full|contact|first) )?name$|contact|kontakt|planner|ansprech|^(?:media )?buyer$/i.test(
        said.labelText,
      ) &&
      !/^[^,(]+\((?:media )?agency\)/.test(said.plain)
    )
      people.add(displayName(said.text));
    const next = statements[at + 1];
    const titled =
      JOB_TITLE.test(said.plain.replace(/^[^,|–]*/, "")) ||
      (next?.role === "signature" && JOB_TITLE.test(next.plain));
    const signs =
      SIGN_OFF.test(statements[at - 1]?.plain ?? "") &&
      !SIGN_OFF.test(said.plain) &&
      !/\bteam\b/.test(displayName(said.text));
    if (said.role === "signature" && (titled || signs) && !JOB_TITLE.test(displayName(said.text)))
      people.add(displayName(said.text));
    for (const [, local = "", domain = ""] of said.role === "header" ? [] : said.plain.matchAll(ADDRESS)) {
      if (/^[a-z]{2,}[._][a-z]{2,}$/.test(local)) people.add(nameKey(local));
      if (!hasSender && !ours.includes(domain)) for (const own of domainsIn(`a@${domain}.`)) domains.add(own);
    }
  }
  const ownsDomain = (key: string): boolean => [...domains].some((domain) => fitsDomain(key, domain));
  return {
    isPerson: (key) =>
      !ownsDomain(key) &&
      !AGENCY_NAME.test(key) &&
      !TRADE_NAME.test(key) &&
      [...people].some((person) => person === key || person.split(" ").includes(key)),
    isRecipient: (key) =>
      ours.some((domain) => fitsDomain(key, domain)) ||
      [...recipients].some(
        (name) => name !== "" && sameCompany(name.replace(/ (?:ad )?(?:sales|team)$/, ""), key),
      ),
    ownsDomain,
    spellsDomain: (key) => domains.has(key.replaceAll(" ", "")),
    isOurs,
  };
}
