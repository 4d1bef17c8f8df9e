import { expect, test } from "vitest";
import { aBundle, aCatalog } from "@/lib/catalog/catalog.fixture";
import { answer } from "../compose.fixture";

const tags = ["run of network"];
const catalog = aCatalog([
  aBundle("banner", { tags }),
  aBundle("de", { tags, countries: ["DE"], currency: "EUR", listPrice: { amount: "9.00", currency: "EUR" } }),
  aBundle("letter", { tags, channels: ["email"] }),
  aBundle("radio", { tags, channels: ["radio"] }),
  aBundle("uk", { tags, countries: ["GB"], currency: "GBP", listPrice: { amount: "8.00", currency: "GBP" } }),
]);
const idsFor = (brief: string) => answer(catalog, { brief }).ids.toSorted();

test.each([
  "Savings account campaign. Please reply by email.",
  "Savings campaign. Send the proposal via email.",
  "Savings campaign. Contact us by phone or email.",
  "Savings campaign. Email me, or book a video call.",
  "Savings campaign. Email: jo@agency.example",
  "Savings campaign. Please email your rates.",
  "Savings campaign for shop.co.uk. Follow us on Instagram.",
  "Savings campaign.\n\nThanks,\nJo Bloggs\nHead of Video, Acme\nLondon",
  "Savings campaign. Kind regards, Jo, Acme Berlin",
  "We are a Paris-based perfume house looking for luxury shoppers",
  "We are a perfume house in Paris looking for luxury shoppers",
  "A New York-based bank with offices in London and Berlin",
  "Agency based in Toronto, Canada. Client sells hiking boots.",
  "Hiking boots. Our agency is in London.",
  "A bank headquartered in Germany",
  "Handbags made in Italy",
  "Beer from Germany",
  "French fries for a restaurant",
  "German cars",
  "Brazil nuts, a healthy snack",
  "Turkey recipes",
  "Fine china and tableware for newlyweds",
  "Holidays to Germany",
  "Last year we ran on radio in the UK. Now a campaign for our coffee.",
  "Billboards worked badly last year. Coffee campaign.",
  "A digital bank",
  "Agency: Acme, London. Coffee campaign.",
  "Last year we focused on radio, print and TV. Coffee campaign.",
])("%j narrows nothing", (brief) => {
  expect(idsFor(brief)).toEqual(["banner", "letter", "radio"]);
});

test.each([
  [
    "Last year we ran on radio and billboards. This year we want to try something digital for our coffee brand.",
    ["banner", "letter"],
  ],
  ["Last year we ran on radio, but now we want display", ["banner"]],
  ["We ran radio last year and want the same again", ["radio"]],
  ["Radio, like last year", ["radio"]],
  ["A digital campaign, in newsletters", ["letter"]],
  ["Reach savers by email", ["letter"]],
  ["Send us a proposal for email", ["letter"]],
  ["Coffee campaign. Thanks, UK only please.", ["uk"]],
  ["A Paris-based brand launching in the UK", ["uk"]],
  ["Coffee for UK-based customers", ["uk"]],
  ["Target startups based in Germany", ["de"]],
  ["Based in Toronto, UK campaign", ["uk"]],
  ["Holidays in Germany for British families", ["uk"]],
  ["Flights from London to Berlin", ["uk"]],
  ["A campaign for German car buyers", ["de"]],
  ["A bank expanding to Germany", ["de"]],
  ["Coffee in the UK for the last quarter of 2027", ["uk"]],
  ["Radio for people who travelled last year", ["radio"]],
  ["Reach people who bought a car last year in the UK", ["uk"]],
  ["Following last year's success, display in the UK", ["uk"]],
  ["Coffee in the UK based on last year's results", ["uk"]],
  ["Coffee in France", []],
])("%j still gets %j", (brief, ids) => {
  expect(idsFor(brief)).toEqual(ids);
});
