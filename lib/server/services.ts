import type { IncomingMessage, ServerResponse } from "node:http";
import type pg from "pg";
import { createConnectionLog, type ConnectionLog } from "@/lib/adcp/connection-log/connection-log";
import { createDiscoveryEndpoint } from "@/lib/adcp/discovery/discovery-endpoint";
import { startAdcpEndpoint } from "@/lib/adcp/endpoint";
import { createFrontDesk } from "@/lib/adcp/front-desk";
import { createAssistant } from "@/lib/assistant/assistant";
import { createAccess } from "@/lib/auth/access";
import { mailInvitation } from "@/lib/auth/mail-invitation";
import { mailReset } from "@/lib/auth/mail-reset";
import type { OidcSettings } from "@/lib/auth/oidc";
import { createCallbackRelay, type CallbackRelay } from "@/lib/callbacks/callback-relay";
import { createCatalogCache, type CatalogCache } from "@/lib/catalog/cache";
import { notFound } from "@/lib/core/errors";
import { sendJson } from "@/lib/core/http";
import { createRateLimit } from "@/lib/core/rate-limit";
import { followRequest } from "@/lib/core/request-id";
import type { PrismaClient } from "@/lib/db/generated/client";
import { createScopes, type Scopes } from "@/lib/db/scope";
import { createPostRoom, type PostRoom } from "@/lib/dispatch/post-room";
import { RENDER_REPRESENTATION } from "@/lib/exports/representations";
import { createQueue, type Queue } from "@/lib/jobs/queue";
import { createMailer, type Mailer, type MailSettings } from "@/lib/mail/mailer";
import type { OutboundPolicy } from "@/lib/outbound/address-rules";
import { createCallTool, type CallTool } from "@/lib/tools/call-tool";
import { describeTools } from "@/lib/tools/describe/describe-tools";
import { openApiDocument } from "@/lib/tools/describe/open-api";
import { failure } from "@/lib/tools/envelope";
import { bodyLimitOf } from "@/lib/tools/run-tool";
import { downloadLedger } from "./download-ledger";
import { downloadStorefront } from "./download-storefront";
import { createMcpEndpoint } from "./mcp-endpoint";
import type { Runtime } from "./runtime";
import { createShareEndpoint } from "./share-endpoint";
import { createToolsEndpoint } from "./tools-endpoint";

export interface ServiceOptions {
  prisma: PrismaClient;
  pool: pg.Pool;
  /** No other process shares the database. */
  alone?: boolean;
  publicUrl: string;
  rateLimitPerMinute: number;
  mail?: MailSettings | undefined;
  oidc?: OidcSettings | undefined;
  outbound?: OutboundPolicy | undefined;
  modelOrigins?: readonly string[];
  clock(): Date;
}

export interface Services extends Runtime {
  scopes: Scopes;
  catalogs: CatalogCache;
  jobs: Queue;
  mailer: Mailer | null;
  postRoom: PostRoom;
  callbacks: CallbackRelay;
  connections: ConnectionLog;
  /** Answers the routes that programs call and the public share pages, and returns false for any other. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
}

const API_ROUTE =
  /^\/api\/(?:(health)|adcp\/([^/?]+)(?:\/mcp)?|v3\/tools\/([^/?]+)|v3\/(mcp|openapi\.json)|(?:adcp|v3)(?:\/[^?]*)?)\/?(?:\?|$)/;

/** Wires the layers together over one database. */
export async function createServices({
  prisma,
  pool,
  alone = false,
  publicUrl,
  rateLimitPerMinute,
  mail,
  outbound = "public",
  modelOrigins = [],
  oidc,
  clock,
}: ServiceOptions): Promise<Services> {
  const scopes = createScopes(prisma, pool);
  const catalogs = createCatalogCache();
  const rateLimit = createRateLimit(rateLimitPerMinute);
  const mailer = mail ? createMailer(mail) : null;
  const links = mailer && { mailer, publicUrl, clock };
  const linkJobs = links ? [mailInvitation(links), mailReset(prisma, links, oidc)] : [];
  const postRoom = createPostRoom({ mailer, outbound, publicUrl, clock });
  const callbacks = createCallbackRelay({ outbound, clock });
  const assistant = createAssistant(
    () => ({ scopes, catalogs, jobs, callTool, outbound, modelOrigins, clock }),
    { alone },
  );
  const jobs: Queue = createQueue(
    pool,
    scopes,
    [...postRoom.jobs, ...callbacks.jobs, RENDER_REPRESENTATION, assistant.job, ...linkJobs],
    { alone },
  );
  const access = await createAccess(prisma, clock, { mail: mailer && { mailer, jobs }, oidc });
  const callTool: CallTool = createCallTool({
    scopes,
    catalogs,
    jobs,
    mailer,
    outbound,
    modelOrigins,
    assistant,
    describeTools,
    publicUrl,
    clock,
  });
  const desk = createFrontDesk(prisma, scopes, catalogs, { publicUrl, outbound });
  const discovery = createDiscoveryEndpoint({ prisma, scopes, publicUrl, clock });
  const connections = createConnectionLog(prisma, scopes);
  const adcp = await startAdcpEndpoint({ desk, connections, rateLimit, publicUrl, clock });
  const tools = createToolsEndpoint(access, callTool, rateLimit);
  const mcp = createMcpEndpoint(access, callTool, rateLimit);
  const share = createShareEndpoint({ prisma, scopes, access, publicUrl, clock });

  const health = (response: ServerResponse): Promise<void> =>
    prisma.$queryRaw`SELECT 1`.then(
      () => sendJson(response, 200, { status: "ok" }),
      () => sendJson(response, 503, { status: "database_unavailable" }),
    );

  const limited =
    (download: typeof downloadLedger): Runtime["downloadLedger"] =>
    (actor, link) =>
      rateLimit(actor.personId)
        .then(async () => ({ data: await download({ callTool, scopes, clock }, actor, link), error: null }))
        .catch(failure);

  function handle(request: IncomingMessage, response: ServerResponse): boolean {
    if (request.url?.startsWith("/share/")) {
      void share(request, response);
      return true;
    }
    if (discovery(request, response)) return true;
    const [matched, isHealth, slug, tool, door] = API_ROUTE.exec(request.url ?? "") ?? [];
    if (slug) void adcp(request, response, slug);
    else if (tool) void followRequest(request, response, () => tools(request, response, tool));
    else if (door === "mcp") void followRequest(request, response, () => mcp(request, response));
    else if (door) sendJson(response, 200, openApiDocument(publicUrl));
    else if (isHealth) void health(response);
    else if (matched) sendJson(response, 404, failure(notFound("address")));
    return matched !== undefined;
  }

  return {
    access,
    callTool,
    bodyLimitOf,
    describeTools,
    downloadLedger: limited(downloadLedger),
    downloadStorefront: limited(downloadStorefront),
    rateLimit,
    publicUrl,
    scopes,
    catalogs,
    jobs,
    mailer,
    postRoom,
    callbacks,
    connections,
    handle,
  };
}
