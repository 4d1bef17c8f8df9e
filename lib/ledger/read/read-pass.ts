import type { Chip } from "@/lib/compose/types";
import { notFound } from "@/lib/core/errors";
import type { Scope } from "@/lib/db/scope";
import { withDeliveries } from "../delivery";
import { storedPass } from "../history";
import { readLinkedBuys } from "../linked-buys";
import type { Artifact, ArtifactRecord, Pass } from "../shapes";
import { checkOwners } from "./check-owners";
import { readOffers } from "./read-offers";
import { readPitch } from "./read-pitch";
import { summarisePass } from "./summarise-pass";

export async function readPass(scope: Scope, turnId: string): Promise<Pass> {
  const found = await scope.db.rfpTurn.findMany({ where: { id: turnId } });
  const [turn] = await withDeliveries(scope, found.map(storedPass));
  if (!turn) throw notFound("pass");
  const offer = (await readOffers(scope, [turnId]))(turnId);
  const outcomes = await scope.db.outcome.findMany({
    where: { rfpId: turn.rfpId },
    orderBy: { sequence: "asc" },
  });
  const body = await scope.db.turnBody.findFirst({ where: { turnId } });

  const passChips = turn.fedBy as unknown as Chip[];
  const lineChips = offer.lines.map(({ quote }) => quote.fedBy as unknown as Chip[]);
  const view = await checkOwners(scope, [...passChips, ...lineChips.flat()]);
  const summary = summarisePass(turn, offer, outcomes, await readLinkedBuys(scope, [turn.rfpId]));
  const briefArtifact = body && artifact(turn.briefArtifact, body.request);
  const answered = turn.responseState !== "historical";
  const responseArtifact = body && answered ? artifact(turn.responseArtifact, body.response) : null;
  const truncated = briefArtifact?.truncation ?? responseArtifact?.truncation;

  const told = {
    ...summary,
    products: summary.products.map((product, index) => ({
      ...product,
      fedBy: (lineChips[index] ?? []).map((chip) => view(chip, "product_line")),
    })),
    fedBy: passChips.map((chip) => view(chip, "run")),
  };
  return {
    ...told,
    ...readPitch(body, told),
    considered: turn.considered as Pass["considered"],
    captureState: !body ? "unavailable" : truncated ? "truncated" : "captured",
    briefArtifact,
    responseArtifact,
  };
}

function artifact(record: unknown, text: string | null): Artifact {
  return { ...(record as ArtifactRecord), content: text === null ? null : JSON.parse(text) };
}
