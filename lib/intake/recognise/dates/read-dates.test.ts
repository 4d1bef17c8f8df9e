import { describe, expect, it } from "vitest";
import { deadlineOf, figuresOf, flightOf, thread } from "../figures/figures.fixture";

type Kinds = Record<string, [text: string, expected: string][]>;

const FLIGHTS: Kinds = {
  ranges: [
    ["Flight: June 1-30, 2027", "06-01..06-30"],
    ["Flight: 1st March – 15th April", "03-01..04-15"],
    ["Flight: 15 Nov - 10 Jan 2028", "11-15..2028-01-10"],
    ["Flight: 01-Mar-27 to 30-Apr-27", "03-01..04-30"],
    ["Flight: 1 March - 30 April (dark 29 March - 4 April)", "03-01..04-30"],
    ["Flight: 3/15-4/30", "03-15..04-30"],
    ["The campaign runs between 3 and 28 May.", "05-03..05-28"],
    ["Live from Monday 1 March until Sunday 28 March.", "03-01..03-28"],
    ["Laufzeit: 01.03.–30.04.2027", "03-01..04-30"],
    ["Die Kampagne läuft vom 1. bis 30. Juni 2027.", "06-01..06-30"],
    ["Laufzeit: 6./7. März", "03-06..03-07"],
    ["La campagne sera diffusée du 1er au 30 juin.", "06-01..06-30"],
    ["La campaña irá del 3 de mayo al 13 de junio de 2027.", "05-03..06-13"],
    ["Looptijd: 5 april t/m 16 mei 2027", "04-05..05-16"],
    ["Burst 1: 1-14 March\nBurst 2: 3-16 May", "03-01..05-16"],
  ],
  periods: [
    ["Timing: Q2 2027", "04-01..06-30"],
    ["Timing: Q2-Q3 2027", "04-01..09-30"],
    ["Timing: H2 '27", "07-01..12-31"],
    ["We want to advertise in the second quarter of 2027.", "04-01..06-30"],
    ["The campaign runs throughout September.", "09-01..09-30"],
    ["Campaign period: March to May 2027", "03-01..05-31"],
    ["We'd like ads in March, April and May.", "03-01..05-31"],
    ["Zeitraum: KW 10–14 2027", "03-08..04-11"],
    ["Timing: Q2 (12 April - 20 June)", "04-12..06-20"],
  ],
  "ends and lengths": [
    ["Start date: 5 April 2027\nEnd date: 2 May 2027", "04-05..05-02"],
    ["The campaign starts on 5 April and runs for six weeks.", "04-05..05-16"],
    ["Timing: 4 weeks from w/c 3 May", "05-03..05-30"],
    ["A 3-month campaign starting 1 March.", "03-01..05-31"],
    ["Start: 5 April 2027\nDuration: 8 weeks", "04-05..05-30"],
    ["We go live on 1 March and run until the end of May.", "03-01..05-31"],
    ["22 January: proposals due\n1 March: campaign live\n30 April: campaign ends", "03-01..04-30"],
    ["A six-week burst kicking off 8 March.", "03-08..04-18"],
    ["Always on, starting 1 April.", "04-01.."],
  ],
  "other dates": [
    ["The festival runs 3-6 June. Ads should run 1-31 May.", "05-01..05-31"],
    ["Last year the campaign ran 1-31 May.", "none"],
    ["Creative due: 20 February\nFlight: 1-31 March\nReport due: 15 April", "03-01..03-31"],
    ["I am on leave 8-12 February.", "none"],
    ["The product launches on 3 May.", "none"],
  ],
  corrections: [
    [thread("The start has moved from 1 March to 15 March.", "Flight: 1 March - 30 April"), "03-15..04-30"],
    [thread("The start slides from 1 March to 8 March.", "Flight: 1 March - 30 April"), "03-08..04-30"],
    [thread("The campaign now ends on 16 May.", "Flight: 1 March - 30 April"), "03-01..05-16"],
    [thread("New dates: 5 April - 30 May.", "Flight: 1 March - 30 April"), "04-05..05-30"],
  ],
  questions: [
    ["Flight: 03/04/2027 - 05/06/2027", "ask"],
    ["Flight: mid-March to late April", "ask"],
    ["Timing: summer 2027", "ask"],
    ["The campaign runs in fiscal Q3.", "ask"],
    ["Flight: Tuesday 1 March - 30 April 2027", "ask"],
    ["Flight: 1-31 March or 1-30 April", "ask"],
    ["Flight: 1 March - 31 April 2027", "ask"],
    [thread("We have pushed everything back by two weeks.", "Flight: 1 March - 30 April"), "ask"],
  ],
};

const DEADLINES: Kinds = {
  wordings: [
    ["Please send your proposal, including creative ideas, by 5pm on 22 January.", "01-22"],
    ["Deadline: Friday 29th January, noon", "01-29"],
    ["Ihr Angebot erbitten wir bis zum 29.01.2027.", "01-29"],
    ["Date limite de réponse : 5 février 2027", "02-05"],
    ["Necesitamos la propuesta antes del 5 de febrero.", "02-05"],
    ["Graag ontvangen we uiterlijk 5 februari jullie voorstel.", "02-05"],
    ["We need a plan for the campaign by 20 Jan.", "01-20"],
  ],
  relative: [
    ["Can you reply by tomorrow?", "01-13"],
    ["Bitte senden Sie uns das Angebot bis übermorgen.", "01-14"],
    ["I need your rates by EOD Friday.", "01-15"],
    ["Proposals are due Wednesday next week.", "01-20"],
    ["Please respond within five business days.", "01-19"],
    ["Get back to me by the 20th.", "01-20"],
    ["Send ideas by the end of the month.", "01-31"],
  ],
  "other dates": [
    ["Questions are due 18 January, proposals by 25 January and we decide by 1 February.", "01-25"],
    ["Submit questions by 18 January.", "none"],
    ["Creative deadline: 18 February", "none"],
    ["Proposals will be evaluated by 3 March.", "none"],
    ["We need to be live by 1 March.", "none"],
  ],
  corrections: [
    [thread("The deadline is extended from 15 January to 22 January.", "Proposals due: 15 January"), "01-22"],
    [thread("You now have until 29 January.", "Proposals due: 22 January"), "01-29"],
    ["Proposals are due 22 January, not 15 January.", "01-22"],
  ],
  questions: [
    ["Proposals due: 02/03/2027", "ask"],
    ["Please reply by next Friday.", "ask"],
    ["Proposals due: Friday 21 January 2027", "ask"],
    ["Proposals due: l5 February 2027", "ask"],
  ],
};

describe.each(Object.entries(FLIGHTS))("the flight: %s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(flightOf(text)).toBe(expected));
});

describe.each(Object.entries(DEADLINES))("the deadline: %s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(deadlineOf(text)).toBe(expected));
});

describe("the order of day and month", () => {
  const due = "Proposals due: 02/03/2027";

  it("follows the document's other dates before its market", () => {
    expect(deadlineOf(`${due}\nFlight: 25/04/2027 - 30/05/2027`, { markets: ["US"] })).toBe("03-02");
  });

  it("follows the market and the address when they agree", () => {
    expect(deadlineOf(due, { markets: ["US"] })).toBe("02-03");
    expect(deadlineOf(due, { markets: ["GB", "IE"] })).toBe("03-02");
    expect(deadlineOf(due, { markets: ["GB"], addresses: ["US"] })).toBe("ask");
  });

  it("is otherwise asked about, with both readings", () => {
    const readings = figuresOf(due).respondBy.question?.readings;
    expect(readings?.map(({ label }) => label)).toEqual(["2 March 2027", "3 February 2027"]);
  });
});

it.each(["Monday, January 11", "Friday, January 15", "Saturday, January 16", "Sunday, January 17"])(
  "the end of next week is the same day from %s",
  (sent) => {
    const head = `From: Ada <ada@agency.example>\nSent: ${sent}, 2027 9:41 AM\nSubject: Hello\n\n`;
    expect(deadlineOf(`${head}Please reply by the end of next week.`)).toBe("01-22");
  },
);

it("asks about a relative or year-less date in a document that has no date", () => {
  expect(deadlineOf("Please reply by Friday.", { undated: true })).toBe("ask");
  expect(flightOf("The campaign runs in Q3.", { undated: true })).toBe("ask");
});
