import { describe, expect, it } from "vitest";
import { deadlineOf, flightOf, thread } from "../figures/figures.fixture";

type Kinds = Record<string, [text: string, expected: string][]>;

const FLIGHTS: Kinds = {
  spellings: [
    ["I'd want them on from May twentieth through May thirty-first.", "05-20..05-31"],
    ["Flight: Mon 1st - Sun 28th March", "03-01..03-28"],
    ["Flight: 6 Sep 27 - 3 Oct 27", "09-06..10-03"],
    ["Flight: 1 December to Christmas Eve", "12-01..12-24"],
    ["Flight: calendar year 2028", "2028-01-01..2028-12-31"],
    ["Période : S14 à S19 2027", "04-05..05-16"],
    ["Flight: from 1 April to year-end", "04-01..12-31"],
    ["Oct + Nov please, radio", "10-01..11-30"],
  ],
  "ends and lengths": [
    ["Flight: 1 March until further notice", "03-01.."],
    ["Flight: six weeks ending 30 May", "04-19..05-30"],
    ["Campaign: 1 March for a fortnight", "03-01..03-14"],
    ["Flight: one year from 1 April 2027", "04-01..2028-03-31"],
    ["We want four weeks of radio from 7 June.", "06-07..07-04"],
    ["The campaign starts 7 June and promotes broadband free for three months.", "06-07.."],
    ["Flight: no earlier than 1 March, no later than 30 April", "03-01..04-30"],
    ["Erster Schalttag: 12.04.2027\nLetzter Schalttag: 09.05.2027", "04-12..05-09"],
    ["Earliest start: 1 May\nLatest finish: 13 June", "05-01..06-13"],
  ],
  bursts: [
    ["Teaser 1-7 March, launch 8-31 March, sustain 1-30 April.", "03-01..04-30"],
    ["The campaign runs 1–14 March and 5–18 April.", "03-01..04-18"],
    ["We run 1-14 March, pause for Easter, then resume 12-25 April.", "03-01..04-25"],
    ["Flight: March & September", "03-01..09-30"],
    ["Première vague du 1er au 14 mars, seconde du 3 au 16 mai.", "03-01..05-16"],
    ["Phase 1 (this brief): 1-31 March\nPhase 2 (not in scope): 1-30 June", "03-01..03-31"],
    ["The campaign runs 1-31 March 2027. If it works we'll repeat it 1-30 September.", "03-01..03-31"],
  ],
  "absences and withdrawn rows": [
    ["Vanaf 3 mei ben ik weg.", "none"],
    ["Ab 3. Mai bin ich nicht im Büro.", "none"],
    ["A partir del 3 de mayo estaré fuera.", "none"],
    [
      "Market\tStatus\tStart\tEnd\nLeeds\tApproved\t1 May 2027\t30 May 2027\nYork\tWithdrawn\t1 May 2027\t27 June 2027",
      "05-01..05-30",
    ],
  ],
  "other things that run": [
    ["The regatta runs 5-20 June. We want radio from 10 May to 4 June.", "05-10..06-04"],
    ["The trial runs 1 March - 30 June.", "ask"],
    ["Term starts on 6 September.", "none"],
    ["The app goes live on 3 May.", "none"],
    ["Travel period: 1 June - 31 August\nCampaign period: 1 March - 15 April", "03-01..04-15"],
    [
      "Contract term: 1 February 2027 - 31 January 2028\nCampaign dates: 1 May - 30 June 2027",
      "05-01..06-30",
    ],
    ["Our busy season is May to September.", "none"],
    ["Publicity should run from 1 March to 30 April.", "03-01..04-30"],
  ],
  "words that change the days": [
    ["The campaign covers the four weeks leading up to 1 June.", "ask"],
    ["Flight: Q2 2027, excluding June", "ask"],
    ["Flight: Q2 or Q3 2027, not decided", "ask"],
    ["Flight: June, first three weeks", "ask"],
    ["Flight: from 6 or 13 September to 31 October", "ask"],
    ["Our fiscal year starts in July. The campaign runs in Q2.", "ask"],
  ],
  "a later word": [
    [thread("We'll now start on 15 March, still four weeks.", "Flight: 1 March - 28 March"), "03-15..04-11"],
    [
      thread("Stock is late so we can't start until 22 March. End date holds.", "Flight: 1 March - 30 April"),
      "03-22..04-30",
    ],
    [thread("We'll come off on 18 April.", "Flight: 1 March - 30 April"), "03-01..04-18"],
    [thread("Add two weeks on the end please.", "Flight: 1 March - 30 April"), "ask"],
    [thread("Let's drop April and just do March.", "Flight: 1 March - 30 April"), "ask"],
    ["Flight: 1 March - 30 April\n\nUpdate: everything moves back by two weeks.", "ask"],
    [thread("Ignore the radio line, dates are the same.", "Flight: 1 March - 30 April"), "03-01..04-30"],
  ],
};

const DEADLINES: Kinds = {
  "before a week or a weekend": [
    ["Please send your proposal before the weekend of 6 February.", "ask"],
    ["Graag uw voorstel voor het weekend van 6 februari.", "ask"],
  ],
  wordings: [
    ["Proposals received after 5pm on 29 January will not be considered.", "01-29"],
    ["Can you turn this around in 48 hours?", "01-14"],
    ["Please send your proposal by Friday week.", "01-22"],
    ["Necesito la propuesta para el viernes 22.", "01-22"],
    ["You have two weeks to respond.", "01-26"],
    ["Submission window: 18-29 January", "01-29"],
    ["need it wednesday", "01-13"],
    ["need costs tmrw", "01-13"],
    ["Briefing call Jan 13 • Pitches in Jan 27 • Winner named Feb 8", "01-27"],
    ["Mag ik je prijs tegen vrijdag?", "01-15"],
  ],
  "counted from another day": [
    ["Please reply by the Friday after next.", "ask"],
    ["Proposals are due two weeks before 1 March.", "ask"],
    ["Please respond by the first Monday in February.", "02-01"],
    ["Please reply by Friday (not this one, the next).", "ask"],
  ],
  "other people's deadlines": [
    ["We need to book by 5 February.", "none"],
    ["Please hold your rates until 31 March.", "none"],
    ["We need to reach 1m people by 30 June.", "none"],
    ["I will send the brief by Friday.", "none"],
    ["Nominations close on 30 June.", "none"],
    ["The store is due to open on 3 May.", "none"],
    ["Our team usually replies within 2 working days.", "none"],
    ["Anmeldeschluss ist der 30. Juni.", "none"],
    [thread("The campaign now closes on 30 May.", "Proposals due: 22 January"), "01-22"],
  ],
  "a later word": [
    ["Proposals due: 22 January, extended to 29 January", "01-29"],
    [thread("Take until the 29th.", "Proposals due: 22 January"), "01-29"],
    [thread("Sorry, I need it a day earlier.", "Proposals due: 22 January"), "01-21"],
    ["Proposals due: 22 January\n\nUpdate: you can have an extra week.", "01-29"],
    [thread("The deadline below is wrong, sorry. New date to follow.", "Proposals due: 22 January"), "ask"],
    [thread("Monday is fine.", "Proposals due: 15 January"), "ask"],
    [thread("Budget is now £60k, deadline untouched.", "Proposals due: 22 January"), "01-22"],
  ],
};

describe.each(Object.entries(FLIGHTS))("the flight: %s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(flightOf(text)).toBe(expected));
});

describe.each(Object.entries(DEADLINES))("the deadline: %s", (_, cases) => {
  it.each(cases)("%j", (text, expected) => expect(deadlineOf(text)).toBe(expected));
});
