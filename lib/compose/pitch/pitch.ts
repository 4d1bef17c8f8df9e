import { merged } from "@/lib/core/merged";
import type { Request } from "../request";
import type { Chip, ComposeInput, Composition } from "../types";
import { ground } from "./ground";
import { whatWeHeard } from "./heard";
import { matchMarketing } from "./match-marketing";
import { closed, say } from "./phrases";
import { roles } from "./roles";
import { setScene, type Answer } from "./scene";
import { honestCounter, invitation, valueCase } from "./terms";
import { proof, thesis } from "./thesis";
import type { Pitch, Sentence, Source, Story } from "./types";

const SILENCE: Story<Sentence> = {
  whatWeHeard: [],
  thesis: [],
  roles: [],
  outcomeLinkage: [],
  valueCase: [],
  honestCounter: [],
  invitation: [],
  decline: [],
};

function declining({ reason, fedBy }: Answer): Pitch | null {
  if (!reason) return null;
  const playbook = fedBy.find((chip) => chip.ingredientType === "operating_instructions");
  const source: Source = playbook
    ? { kind: "operating_instructions", ref: playbook.ingredientId }
    : { kind: "affordance", ref: "decline" };
  return ground({ ...SILENCE, decline: [say(closed(reason), source)] }, { lines: [], fedBy });
}

/** Step 5: the answer with its pitch, and a whole-pass chip for each piece of marketing that the pitch uses. */
export function withPitch(input: ComposeInput, request: Request, answer: Answer): Composition {
  if (request.mode === "wholesale") return { ...answer, pitch: null };
  if (answer.disposition === "declined") return { ...answer, pitch: declining(answer) };
  if (answer.lines.length === 0) return { ...answer, pitch: null };

  const scene = setScene(input, request, answer);
  const quotations = input.declaration?.quotations;
  let matches = input.declaration?.adjusts ? [] : matchMarketing(scene);
  // Marketing that was taken from a quoted passage would say the same thing twice.
  for (const { texts } of quotations ?? [])
    matches = matches.filter(({ item }) => !texts.some((text) => text.includes(item.statement)));
  const draft: Story<Sentence> = {
    whatWeHeard: whatWeHeard(scene),
    thesis: thesis(scene, matches),
    roles: roles(scene),
    outcomeLinkage: proof(scene, matches),
    valueCase: valueCase(scene),
    honestCounter: honestCounter(scene),
    invitation: invitation(scene),
    decline: [],
  };
  const cited = [...draft.thesis, ...draft.outcomeLinkage].flatMap(({ sources }) => sources);
  const marketing = matches
    .filter(({ item }) => cited.some(({ kind, ref }) => kind === "corpus" && ref === item.id))
    .map(({ item: { kind, id, title, revision } }): Chip => ({
      ingredientType: kind,
      ingredientId: id,
      label: title,
      version: revision,
    }));
  const fedBy = [...answer.fedBy, ...marketing];
  for (const { section, texts, chip } of quotations ?? []) {
    draft[section].push(...texts.map((text) => say(text, { kind: "corpus", ref: chip.ingredientId })));
    fedBy.push(chip);
  }
  const lines = answer.lines.map((line) => ({ productId: line.product.product_id, fedBy: line.fedBy }));
  return merged(answer, { fedBy, pitch: ground(draft, { lines, fedBy }) });
}
