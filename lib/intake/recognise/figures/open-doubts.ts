/**
 * The rules' doubts that are only about which figure is meant, which the weights may settle. Any other doubt
 * rests on words that do something to a figure, and that figure is always asked about.
 */
export const OPEN_DOUBTS = {
  whichAmount: "The document gives more than one amount. Which is the budget?",
  uncuedAmount: "Nothing says what this amount is for. Is it the budget?",
  uncuedDates: "Nothing says what these dates are for.",
  otherMatter: "The words around it may be about something else.",
  oneEnd: "Only one end of it is clear.",
  rival: "Another figure could be meant.",
  versions: "The document has more than one version of it.",
  readings: "The document can be read in more than one way.",
} as const;
