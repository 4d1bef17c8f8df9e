import { seededRandom } from "@/lib/core/seeded-random";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Temporal } from "temporal-polyfill";
import { SKILLS } from "@/lib/conversations/vocabulary";
import type { Weights } from "../classifier";
import { readEntities } from "../entities/read-entities";
import { tokensOf } from "../features";
import type { Intent } from "../intents";
import { MODELS } from "../models";
import { type Example, expand } from "./phrasings/expand";
import { TALK } from "./phrasings/talk";
import { WORK } from "./phrasings/work";

export interface Course {
  examples: Example[];
  /** Words that are never taken for a name. */
  familiar: Set<string>;
}

const SENTENCES = join(import.meta.dirname, "sentences");
const PHRASINGS = { ...WORK, ...TALK };
/** A pattern gives many examples, so a sentence is repeated to be heard beside it. */
const REPEATS = 3;

/** The invented sentences, which are one to a line under a heading such as `# remind`. */
function sentences(): { intent: Intent; text: string }[] {
  return readdirSync(SENTENCES)
    .sort()
    .flatMap((name) => readFileSync(join(SENTENCES, name), "utf8").split(/^# /m).slice(1))
    .flatMap((section) => {
      const [intent = "", ...texts] = section.trim().split(/\r?\n/);
      if (!Object.hasOwn(PHRASINGS, intent)) throw new Error(`No intent is called "${intent}".`);
      return texts.map((text) => ({ intent: intent as Intent, text }));
    });
}

/** Everything that the classifier is taught, masked as a message would be. */
export function course(): Course {
  const [patterned, written] = [expand(PHRASINGS), sentences()];
  // Only a sentence's opening word counts: a noun further in must still be reported when it narrows a request.
  const familiar = new Set([
    ...patterned.flatMap(({ text }) => tokensOf(text)),
    ...written.flatMap(({ text }) => /^[a-z]+/.exec(text) ?? []),
  ]);
  const personas = [...new Set(Object.values(SKILLS))].flatMap((id) => (id ? [{ id, name: id }] : []));
  const setting = {
    names: { advertisers: [], operators: [], sectors: [], products: [], people: [], personas },
    today: Temporal.PlainDate.from("2026-06-15"),
    isFamiliar: (word: string): boolean => familiar.has(word),
  };
  const masked = written.flatMap(({ intent, text }, at) =>
    Array<Example>(REPEATS).fill({
      intent,
      text: readEntities(text, setting).masked,
      line: patterned.length + at,
    }),
  );
  // A learner that saw one intent after another would remember the last best.
  const random = seededRandom();
  const examples = [...patterned, ...masked]
    .map((example) => ({ example, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ example }) => example);
  return { examples, familiar };
}

export function fingerprintOf({ examples }: Course): string {
  const hash = createHash("sha256");
  for (const { intent, text } of new Set(examples))
    hash.update([intent, ...MODELS.map(({ featuresOf }) => featuresOf(text))].join());
  return hash.digest("hex");
}

export function weightsFrom({ examples, familiar }: Course): Weights {
  return {
    taught: fingerprintOf({ examples, familiar }),
    intents: Object.keys(PHRASINGS).join(" "),
    familiar: [...familiar].sort().join(" "),
    models: MODELS.map(({ learn, featuresOf }) =>
      learn(examples.map(({ intent, text }) => ({ intent, features: featuresOf(text) }))),
    ),
  };
}
