import { readdirSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@/e2e/support/server";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import type { ScratchLocation } from "@/lib/testing/scratch-location";
import { send } from "../support/client";
import { signIn } from "../support/sign-in";
import { adminOf, dataOf, type Shop } from "./shop";
import type { Tally } from "./tally";

const ROUTES = readdirSync(join(PACKAGE_ROOT, "app"), { recursive: true, encoding: "utf8" })
  .filter((file) => /(^|\/)(page\.tsx|route\.ts)$/.test(file))
  .map((file) => `/${file}`.replace(/\/\(\w+\)|\/[^/]+$/g, "") || "/")
  .sort();

const SIGNED_OUT = /^\/(sign-in|reset-password|set-up|invitations)/;
/** A failure inside a page that still answers 200. */
const FAILED = /could not be (loaded|shown)|NEXT_HTTP_ERROR|:E\{\\"digest|role="alert"[^>]*>[^<]*<div/;
const POSTED = "/api/browser/tools/[name]";

export interface Site {
  location: ScratchLocation;
  /** An address for each route that needs more than its own path. */
  paths: Record<string, string>;
}

export async function siteOf(location: ScratchLocation, shop: Shop): Promise<Site> {
  const { db } = shop.scope;
  const won = await db.rfp.findFirstOrThrow({ where: { result: "closed_won" }, orderBy: { id: "asc" } });
  const buy = await db.mediaBuy.findFirstOrThrow({ orderBy: { id: "asc" } });
  const file = await db.storedFile.findFirstOrThrow({ select: { id: true }, orderBy: { id: "asc" } });
  const guest = { email: "guest@bench.example", role: "viewer" };
  const invitation = dataOf("invite_person", await shop.call("admin", "invite_person", guest)) as {
    url: string;
  };
  const source = { sourceKind: "live_observed", sourceRef: won.latestTurnId };
  const scenario = { action: "create", title: "A win", source, execute: true };
  const { scenarioId } = dataOf("save_scenario", await shop.call("admin", "save_scenario", scenario)) as {
    scenarioId: string;
  };
  const paths = {
    "/advertisers/[name]": "/advertisers/ledgerly.example",
    "/operators/[name]": "/operators/kestrel-and-co.example",
    "/exchanges/[id]": `/exchanges/${won.id}`,
    "/media-buys/[id]": `/media-buys/${buy.id}`,
    "/simulator/saved/[id]": `/simulator/saved/${scenarioId}`,
    "/invitations/[token]": new URL(invitation.url).pathname,
    "/reset-password/[token]": "/reset-password/unknown",
    "/set-up/[token]": "/set-up/unknown",
    "/api/auth/[...nextauth]": "/api/auth/session",
    "/api/exports/ledger": "/api/exports/ledger?format=csv&search={}",
    "/api/files/[id]": `/api/files/${file.id}`,
    [POSTED]: "/api/browser/tools/count_needs",
  };
  return { location, paths };
}

/** Times every page and route of the app over HTTP, to its last byte. */
export async function timeRoutes(sites: Site[], tally: Tally): Promise<void> {
  tally.expect(ROUTES);
  const served = [];
  for (const site of sites) {
    const server = await startServer({ location: site.location });
    served.push({ ...site, server, session: await signIn(server.url, adminOf(site.location)) });
  }
  for (const route of ROUTES) {
    if (route.includes("[") && !sites[0]?.paths[route]) continue;
    const works = served.map(({ server: { url }, session, paths }) => async () => {
      const address = url + (paths[route] ?? route);
      if (route === POSTED)
        return send(address, { ...session, origin: url, "content-type": "application/json" }, "{}");
      const response = await fetch(address, { headers: SIGNED_OUT.test(route) ? {} : session });
      const body = await response.text();
      if (!response.ok || FAILED.test(body))
        throw new Error(`${response.status} ${FAILED.exec(body)?.[0] ?? ""}`);
      if (response.redirected && response.url.includes("/sign-in") && !SIGNED_OUT.test(route))
        throw new Error("The session was refused.");
      return body;
    });
    await tally.time(route, works);
  }
  for (const { server } of served) await server.stop();
}
