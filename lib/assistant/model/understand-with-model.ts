import {
  type Classification,
  CONFIDENCE_MIN,
  type ModelRole,
  type SkillName,
} from "@/lib/conversations/vocabulary";
import { Refusal } from "@/lib/core/errors";
import { forRole } from "@/lib/councils/model-roles";
import { type Asking, askModel } from "@/lib/intake/model/ask-model";
import { findModel, type ConnectedModel } from "@/lib/intake/model/connected-model";
import { findQuote } from "@/lib/intake/model/find-quote";
import { classOf } from "../understand/intents";
import type { Clause, Reading } from "../understand/reading";
import { type Circumstances, readClause } from "../understand/understand";
import { modelRoleFor } from "./model-role";
import { type Answer, questionOf, type Surroundings } from "./question";

/** A person is waiting, and there is a reading to fall back on. */
const TIME_LIMIT_MS = 8_000;
/** After a model has hung, messages do without it for this long. */
const REST_MS = 60_000;
const hung = new Map<string, { model: string; until: number }>();

const WORK: Classification[] = [
  "ACTION",
  "COMPOUND",
  "DEFERRED",
  "DELEGATION",
  "MEMORY_UPDATE",
  "PREFERENCE",
];

interface Options extends Surroundings, Asking {
  /** What the message means without a model. */
  reading: Reading;
  circumstances: Circumstances;
}

async function ask(connection: ConnectedModel, text: string, options: Options): Promise<Answer | null> {
  const { signal, timeLimitMs = TIME_LIMIT_MS } = options;
  const model = `${connection.baseUrl} ${connection.model}`;
  const rest = hung.get(connection.storefrontId);
  const startedAt = performance.now();
  if (rest?.model === model && rest.until > startedAt) return null;
  try {
    return await askModel(connection, questionOf(text, options), { signal, timeLimitMs });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const now = performance.now();
    if (now - startedAt > timeLimitMs * 0.9)
      hung.set(connection.storefrontId, { model, until: now + REST_MS });
    return null;
  }
}

/** Null unless each quote is the person's own words, and no words serve twice. */
function quotedSteps(text: string, steps: Answer["steps"]): { skill: SkillName; text: string }[] | null {
  const found = [];
  let from = 0;
  for (const { skill, quote } of steps) {
    const rest = text.slice(from);
    const span = findQuote(rest, quote);
    if (!span) return null;
    found.push({ skill, start: found.length === 0 ? 0 : from + span.start });
    from += span.end;
  }
  // Each step runs up to the next, so a short quote cannot drop a "not", a filter or a date.
  return found.map(({ skill, start }, place, all) => ({
    skill,
    text: text
      .slice(start, all[place + 1]?.start)
      .trim()
      .replace(/[,;]?( (and|then)){0,2}$/i, ""),
  }));
}

function classFor({ classification }: Answer, clauses: Clause[], { addressed }: Reading): Classification {
  const [first] = clauses;
  if (!first) return classification;
  if (addressed) return "DELEGATION";
  if (clauses.length > 1) return "COMPOUND";
  return classification === "PREFERENCE" && first.skill === "remember"
    ? classification
    : classOf(first.skill);
}

/** Forgetting and cancelling wait for no yes, and a refusal is a promise, so the model's word alone settles none. */
function overreaches({ classification, steps }: Answer, own: Reading): boolean {
  const has = (work: { skill: SkillName }[], name: SkillName): boolean =>
    work.some(({ skill }) => skill === name);
  return (
    (classification === "CANCELLATION" && own.classification !== classification) ||
    (has(steps, "forget") && !has(own.clauses, "forget")) ||
    (has(own.clauses, "refuse") && own.confidence >= CONFIDENCE_MIN && !has(steps, "refuse"))
  );
}

/**
 * The connected model's reading, or null when there is none to trust. The model picks the class and the skills.
 * Names, dates and figures are still read from the person's own words, so it cannot supply one.
 */
export async function understandWithModel(
  shop: Parameters<typeof findModel>[0],
  text: string,
  options: Options,
): Promise<{ reading: Reading; modelRole: ModelRole | null } | null> {
  const { reading: own, personas, circumstances } = options;
  const connection = await findModel(shop);
  if (!connection || own.answer || own.backTo) return null;
  const role = modelRoleFor(text);
  const answer = await ask(forRole(connection, role), text, options);
  if (!answer || overreaches(answer, own)) return null;
  if (answer.personaId !== null && !personas.some(({ id }) => id === answer.personaId)) return null;
  if (answer.confidence < CONFIDENCE_MIN && own.confidence >= CONFIDENCE_MIN) return null;

  const isWork = WORK.includes(answer.classification) || answer.steps[0]?.skill === "help";
  const steps = quotedSteps(text, isWork ? answer.steps : []);
  if (!steps || (isWork && steps.length === 0)) return null;
  const isSame = steps.map(({ skill }) => skill).join() === own.clauses.map(({ skill }) => skill).join();
  const read = isSame
    ? own.clauses
    : await Promise.all(steps.map((step) => readClause(step.text, step.skill, circumstances)));
  const { confidence } = answer;
  const clauses = read.map((clause) => ({ ...clause, confidence }));
  const classification = classFor(answer, clauses, own);
  const asked = answer.priority === "SCHEDULED" ? "BLOCKING" : answer.priority;
  const priority = classification === "DEFERRED" ? "SCHEDULED" : asked;
  return {
    reading: { ...own, classification, confidence, priority, clauses },
    modelRole: role ?? answer.modelRole,
  };
}
