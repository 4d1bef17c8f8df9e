import { expect, test } from "vitest";
import { readInBrief } from "../recognise.fixture";

test.each([
  ["Markets: DACH", "AT CH DE"],
  ["Markets: Benelux excluding Luxembourg", "BE NL"],
  ["Markets: Nordics (Sweden and Norway)", "NO SE"],
  ["Markets: DE, FR, UK", "DE FR GB"],
  ["Geo: CA, TX, NY", "US"],
  ["Geo: Bend, OR", "US"],
  ["Geo: US excluding Alaska and Hawaii", "US"],
  ["Geo: Birmingham, Alabama", "US"],
  ["It runs in London, Ontario.", "CA"],
  ["Markets: UK (excluding Northern Ireland)", "GB"],
  ["The campaign runs in New Mexico.", "US"],
  ["We are based in Berlin and want to advertise in Spain.", "ES"],
  ["Our Toronto office will run the campaign across Ohio.", "US"],
  ["The ads promote holidays to Greece and Italy and run in Ireland.", "IE"],
  ["We sell well in Japan, so this campaign is purely for Wales.", "GB"],
  ["Denmark only; Sweden follows under a separate team.", "DK"],
  ["It runs in France. Belgium is out of scope.", "FR"],
  ["It runs in the U.S. only, not Canada.", "US"],
  ["Tell us what you can do, in US dollars, by noon London time.", ""],
  ["We want to reach Swiss families.", "CH"],
  ["We want to advertise Swiss watches in Japan.", "JP"],
  ["Mercados: España y Alemania", "DE ES"],
  ["Landen: Nederland en België", "BE NL"],
  ["Pays : Suisse, États-Unis", "CH US"],
  ["It runs in Chile.\n\nRegards,\nAna Roe\n12 High Street, Leeds", "CL"],
  ["It runs nationwide.\n\nRegards,\nAna Roe\n12 High Street, Leeds", "GB"],
  ["Please add Austria.\n\nOn 4 January 2027 at 09:00, Ana Roe wrote:\n> Markets: Germany", "AT DE"],
  ["Italy is out.\n\nOn 4 January 2027 at 09:00, Ana Roe wrote:\n> Markets: Italy, Spain", "ES"],
])("%j runs in %j", (text, countries) => {
  expect(readInBrief(text).countries.toSorted().join(" ")).toBe(countries);
});
