import { cuesOf } from "../figures/cues";
import { passagesOf, type Passage } from "../figures/passages";
import { nameOf } from "../figures/replies";
import { FORWARD } from "../structure/mail-marks";
import type { Structure } from "../structure/statement";
import { amountsOf } from "./amounts-of";
import { returnsToFirst } from "./changes";

const { hopes } = cuesOf({
  /** What a seller hopes to get, and not what the buyer has said. */
  hopes: {
    en: "reckon|hunch|guess|bet|hop(?:e|ing)|i think|i'd|could|might|would|they'd|up-?sell|pipeline|weighted|forecast|crm|let's (?:try|aim|pitch|push|go)|my|our (?:target|quota)",
    de: "konnten?|wurden?|vielleicht|schatze|glaube|mein*",
    fr: "pourrai*|a mon avis|je pense|peut-etre|mon",
    es: "podria*|creo|quizas?|mi",
    nl: "zou(?:den)?|misschien|ik denk|volgens mij|mijn",
  },
});

const domainOf = (address = ""): string | undefined => /@([\w.-]+)/.exec(address)?.[1]?.toLowerCase();

/** Whether a passage is in the note with which one of the seller's own people passes a brief on. */
export function isColleagues({ messages: [note, passed] }: Structure, { statement }: Passage): boolean {
  const own = domainOf(note?.from);
  return (
    statement.message === 0 &&
    FORWARD.test(note?.subject ?? "") &&
    own !== undefined &&
    own === domainOf(note?.to) &&
    own !== (domainOf(passed?.from) ?? own)
  );
}

/** The messages that "back to my original figure" takes back: those since the writer's first with an amount. */
function takenBack(structure: Structure): (message: number) => boolean {
  const { messages, language } = structure;
  const passages = passagesOf(structure);
  const back = passages.find(({ text }) => returnsToFirst(text))?.statement.message;
  if (back === undefined) return () => false;
  const first = passages.reduce((oldest, passage) => {
    const { message } = passage.statement;
    const isOwn = nameOf(messages[message]?.from ?? "") === nameOf(messages[back]?.from ?? "");
    return isOwn && amountsOf(passage, language).length > 0 ? Math.max(oldest, message) : oldest;
  }, back);
  return (message) => message > back && message < first;
}

/** The passages that may speak for the buyer: not a colleague's hopes, and not what has been taken back since. */
export function heardPassages(structure: Structure): Passage[] {
  const isTakenBack = takenBack(structure);
  return passagesOf(structure).filter(
    (passage) =>
      !isTakenBack(passage.statement.message) &&
      !(isColleagues(structure, passage) && hopes.in(passage.text)),
  );
}
