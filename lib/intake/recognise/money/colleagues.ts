import { cuesOf } from "../figures/cues";
import type { Passage } from "../figures/passages";
import { FORWARD } from "../structure/mail-marks";
import type { Structure } from "../structure/statement";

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

/** As in "I reckon we could get them to £60k". */
export const isColleaguesHope = (structure: Structure, passage: Passage): boolean =>
  isColleagues(structure, passage) && hopes.in(passage.text);
