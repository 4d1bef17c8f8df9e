import { expect, test } from "vitest";
import { read, readInBrief } from "../recognise.fixture";

const mail = (from: string, subject: string, body: string) =>
  `From: ${from}\nTo: Tarn Press Sales <sales@tarnpress.example>\nSubject: ${subject}\n\n${body}\n\nBudget: EUR 9,000. Please send your proposal.`;

test.each([
  ["Client: Ovel Bikes | Agency: Wren & Tusk", "Ovel Bikes", "Wren & Tusk"],
  ["Advertiser\nOvel Bikes Ltd.\n\nAgency\nNone", "Ovel Bikes Ltd.", null],
  ["Advertiser\tAgency\tMarket\nOvel Bikes\tWren Tusk\tSpain", "Ovel Bikes", "Wren Tusk"],
  ["Client / Brand: Ovel Bikes (part of Hask Group)", "Ovel Bikes", null],
  ["Wren Tusk, on behalf of Ovel Bikes, invites proposals.", "Ovel Bikes", "Wren Tusk"],
  ["Wren Tusk is the media agency for Ovel Bikes.", "Ovel Bikes", "Wren Tusk"],
  [
    "I'm Ana from Wren Tusk. Our client, Ovel Bikes, competes against Hask Cycles.",
    "Ovel Bikes",
    "Wren Tusk",
  ],
  ["Brand: Ovel Bikes\nPrepared by: Ana Roe, Wren Tusk", "Ovel Bikes", "Wren Tusk"],
  ["Spoke with Ana Roe @ Wren Tusk (agency)\nacct = Ovel Bikes", "Ovel Bikes", "Wren Tusk"],
  ["Harnwick Transit District, a public body, seeks proposals.", "Harnwick Transit District", null],
  [
    "Q: Who is the advertiser?\nA: Ovel Bikes\nQ: Which agency are you with?\nA: Wren Tusk",
    "Ovel Bikes",
    "Wren Tusk",
  ],
  ["I run Ovel Bikes and want a quote for TikTok and Instagram ads.", "Ovel Bikes", null],
  ["Kunde: Ovel Bikes\nSchaltagentur: Wren Tusk", "Ovel Bikes", "Wren Tusk"],
  ["Wren & Partner, on behalf of Ovel Bikes, invites proposals.", "Ovel Bikes", "Wren & Partner"],
  ["I'm the marketing manager at Ovel Bikes.", "Ovel Bikes", null],
  ["Advertiser: Ovel Bikes\nCreative agency: Hask Studio", "Ovel Bikes", null],
  ["Company: Wren Tusk\nBrand: Ovel Bikes", "Ovel Bikes", "Wren Tusk"],
  ["The City of Harnwick is seeking proposals.", "City of Harnwick", null],
  ["It is for a confidential client.\n\nBest,\nAna Roe\nMedia Planner, Wren Tusk", null, "Wren Tusk"],
  [
    "Wir planen im Auftrag der Ovel Räder GmbH.\n\nViele Grüße\nAna Roe\nWren Tusk",
    "Ovel Räder GmbH",
    "Wren Tusk",
  ],
  ["Namens onze klant Ovel Fietsen vragen wij een voorstel.", "Ovel Fietsen", null],
])("%j is for %s, through %s", (text, advertiser, operator) => {
  expect(readInBrief(text)).toMatchObject({ advertiser, operator });
});

test("finds the agency by the sender's domain and the advertiser in the subject", () => {
  const text = mail(
    "Ana Roe <ana@wrentusk.example>",
    "RFP: Ovel Bikes Spring 2027",
    "Hi Tom,\n\nWren Tusk would love Tarn Press on the plan for Ovel Bikes.",
  );
  expect(read(text)).toMatchObject({ advertiser: "Ovel Bikes", operator: "Wren Tusk" });
});

test("takes neither the seller nor a person for a buyer", () => {
  const text = mail(
    "Ana Roe <ana@gmail.example>",
    "Enquiry for Tarn Press",
    "Hi Tom Hale,\n\nTom Hale is a friend.\n\nThanks,\nAna Roe",
  );
  expect(read(text)).toMatchObject({ isBrief: true, advertiser: null, operator: null });
});

test("asks when the client is one of two", () => {
  const { advertiser, questions } = readInBrief("Client: Ovel Bikes or Hask Cycles");
  expect(advertiser).toBeNull();
  expect(questions).toMatchObject([
    { field: "advertiser", readings: [{ value: "Ovel Bikes" }, { value: "Hask Cycles" }] },
  ]);
});
