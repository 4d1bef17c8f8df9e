import { describe, expect, it } from "vitest";
import { deadlineOf, flightOf, thread } from "../figures/figures.fixture";

type Kinds = Record<string, [text: string, expected: string][]>;

const FLIGHTS: Kinds = {
  "next month and the rest of this one": [
    ["We want radio next month.", "02-01..02-28"],
    ["Die Kampagne soll nächsten Monat laufen.", "02-01..02-28"],
    ["Ads from 18 January for the rest of the month.", "01-18..01-31"],
    ["The campaign runs from 1 February to the end of next month.", "02-01..02-28"],
    ["Campaign from the 3rd to the 20th of next month.", "02-03..02-20"],
    ["The budget is approved next month.", "none"],
  ],
  "named and listed days": [
    ["Flight: first Monday of April to last Sunday of May", "04-05..05-30"],
    ["Flight: Labor Day (Sept 6) through Halloween", "09-06..10-31"],
    ["Flight: 3, 10, 17 and 24 March", "03-03..03-24"],
    ["Flight: 14 March only", "03-14..03-14"],
    ["Flight: 1 March 00:00 to 31 March 23:59", "03-01..03-31"],
    ["Flight: Easter to 30 May", "ask"],
    ["Flight: ASAP - 31 March", "ask"],
    ["Flight: 1 March to 1 April (exclusive)", "ask"],
  ],
  "ends in pairs": [
    ["Launch: 1 March\nClose: 28 March", "03-01..03-28"],
    ["We start on 1 March and carry on to 28 March.", "03-01..03-28"],
    ["De campagne gaat op 1 maart van start en loopt door tot 28 maart.", "03-01..03-28"],
    ["We begin 25 January and close 7 March.", "01-25..03-07"],
    ["First drop May 3, last one June 25.", "05-03..06-25"],
    ["On 1 March, off 31 March. Radio only.", "03-01..03-31"],
    ["Op 10 mei, start de campagne; de laatste dag is 4 juli.", "05-10..07-04"],
    ["Ads begin 1 March. Six weeks.", "03-01..04-11"],
    ["The offer ends 31 March.", "none"],
  ],
  "rival stretches": [
    ["Radio from 1 March to 30 April. Heavy-up campaign 15-28 March.", "03-01..04-30"],
    ["Radio du 1er mars au 30 avril. Pas de diffusion du 26 au 29 mars.", "03-01..04-30"],
    [thread("Please add a second burst, 1-14 June.", "Flight: 1 March - 30 April"), "ask"],
    [thread("Wir starten eine Woche später.", "Flight: 1 March - 30 April"), "ask"],
    ["The overall campaign runs 1 March to 30 June, but your part is 1-30 April.", "04-01..04-30"],
    ["Campaign: 1-31 March. If it works we may extend until 30 April.", "03-01..03-31"],
    ["We want radio 1-31 March. It can run a week longer, to 7 April.", "03-01..04-07"],
    ["Run it 1 March to 30 April, sorry, 30 May.", "ask"],
    [thread("Stock is late, we're looking at 15 March.", "Flight: 1 March - 30 April"), "ask"],
  ],
};

const DEADLINES: Kinds = {
  "counted from today": [
    ["Please reply by the 20th of next month.", "02-20"],
    ["Merci de nous répondre avant le 20.", "01-20"],
    ["Schafft ihr ein Angebot bis heute in einer Woche?", "01-19"],
    ["Might I have your suggestions within a fortnight?", "01-26"],
    ["Proposals are due the first Friday in February.", "02-05"],
    ["Can I have your proposal by tomorrow week?", "ask"],
    ["Reply by Thursday the week after next.", "ask"],
  ],
  "with no word for due": [
    ["Required by: 22 January", "01-22"],
    ["Toute offre reçue après le 22 janvier sera écartée.", "01-22"],
    ["Costed plan to us 15 February", "02-15"],
    ["De offerte verwachten we op 22 januari.", "01-22"],
    ["22 Jan - your response\n29 Jan - we decide", "01-22"],
    ["We'll discuss your proposal on 25 January.", "none"],
  ],
  "the buyer's own days": [
    ["We will reply to all bidders by 29 January.", "none"],
    ["We need 5,000 sign-ups by 30 June.", "none"],
    ["Tell us by 15 January if you'll bid. Proposals by 22 January.", "01-22"],
    ["Send a package before our March 3 board meeting: February 26 is the cutoff.", "02-26"],
  ],
  "replaced or unlikely": [
    [thread("The meeting is sooner, I need it Thursday.", "Proposals due 22 January."), "01-14"],
    [thread("Tenéis dos días más.", "Proposals due 22 January."), "ask"],
    ["Deadline for proposals was 15 January, now 22 January.", "01-22"],
    ["I could have something by 25 January.\nIt needs to be the twentieth.", "01-20"],
    [thread("Vous avez jusqu'au 29 janvier.", "Proposals due 22 January."), "01-29"],
    ["The campaign runs 1 March to 30 April. Reply by 15 March.", "ask"],
    ["Please reply by 20 November.", "ask"],
  ],
};

describe.each(Object.entries(FLIGHTS))("the flight: %s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(flightOf(text)).toBe(expected));
});

describe.each(Object.entries(DEADLINES))("the deadline: %s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(deadlineOf(text)).toBe(expected));
});

it("counts from a date in the first line, and asks where there is none", () => {
  const body = "Please reply by Friday.";
  expect(deadlineOf(`Voicemail, August 9, 2027, one minute\n\n${body}`, { undated: true })).toBe("08-13");
  expect(flightOf("The campaign runs next month.", { undated: true })).toBe("ask");
});
