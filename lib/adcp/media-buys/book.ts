import type { Caller } from "@/lib/catalog/callers";
import { insertRows } from "@/lib/ledger/insert-rows";
import type { Booking, Party } from "@/lib/media-buys/booking";
import { createBuy, type Answer } from "@/lib/media-buys/create-buy";
import { checkReportingWebhook } from "@/lib/media-buys/report-schedule";
import { createRequest, updateRequest } from "@/lib/media-buys/requests";
import { updateBuy } from "@/lib/media-buys/update-buy";
import { findCallbackFault } from "@/lib/tasks/callback-config";
import { receiveInline } from "../creatives/receive-inline";
import { completed, parseRequest, type Json } from "../envelope";
import { AdcpError } from "../errors";
import { once } from "../idempotency";
import { checkPaidUp, findAccount, identify, type Claim } from "../identify";
import { submitForced } from "../sandbox/force-task";
import { rehearseCallback, rehearsesCallback, type BookingCall } from "../task-status/rehearse-callback";
import type { Visit } from "../visit";

const WAITING = "This awaits the seller's approval. Poll get_task_status for the decision.";
const CALLING = "The outcome will go to your callback. You can also poll get_task_status.";

export function createMediaBuy(visit: Visit, args: Json): Promise<Json> {
  const request = parseRequest(createRequest, args);
  checkReportingWebhook(request, visit.outbound);
  const party = partyOf(request, visit.caller);
  const call = { type: "create_media_buy", party, args } as const;
  return book(visit, request.idempotency_key, call, async (booking) => {
    checkPaidUp(party.accountId, visit.caller);
    await receiveInline(booking, party, request);
    const answer = await createBuy(booking, party, request);
    if (!("body" in answer)) return answer;
    return (
      (await submitForced({ ...visit, scope: booking.scope }, { ...call, result: answer.body })) ?? answer
    );
  });
}

export function updateMediaBuy(visit: Visit, args: Json): Promise<Json> {
  const request = parseRequest(updateRequest, args);
  checkReportingWebhook(request, visit.outbound);
  const party = partyOf({ account: request.account }, visit.caller);
  return book(visit, request.idempotency_key, { type: "update_media_buy", party, args }, async (booking) => {
    await receiveInline(booking, party, request);
    return updateBuy(booking, party, request);
  });
}

/** The write and its idempotency record commit together, so a retry finds both or neither. */
function book(
  visit: Visit,
  key: string,
  call: BookingCall,
  write: (booking: Booking) => Promise<Answer>,
): Promise<Json> {
  const { args } = call;
  const fault = findCallbackFault(args, visit.outbound);
  if (fault) throw fault;
  // A buyer who asks for it relies on it to check where their ads ran.
  if (args.artifact_webhook !== undefined) {
    const message = "This seller does not deliver content artifacts. Leave out artifact_webhook.";
    throw new AdcpError("UNSUPPORTED_FEATURE", message, { field: "artifact_webhook" });
  }
  const message = args.push_notification_config ? CALLING : WAITING;
  return once(visit, key, args, async (remember) => {
    const catalog = await visit.catalogs.catalog(visit.scope, visit.version);
    const rehearses = await rehearsesCallback(call, visit.outbound);
    return visit.scope.transaction(async (scope) => {
      const booking = { scope, catalog, now: visit.arrival.at };
      const written = await write(booking);
      const answer = rehearses ? await rehearseCallback(booking, call, written) : written;
      const reply =
        "body" in answer
          ? completed(answer.body, args)
          : {
              ...completed({ task_id: answer.taskId, message: answer.message ?? message }, args),
              status: "submitted",
            };
      await insertRows(scope, [remember(reply)]);
      return reply;
    });
  });
}

/** Anyone may send a brief, but real money needs one of the caller's own approved accounts. */
export function partyOf({ account, brand }: Claim, caller: Caller): Party {
  const named = account && findAccount(account, caller);
  const identity = identify(
    // No terms hang on a sandbox account, so a buy under one may be for any brand, and goes under the account's.
    {
      account: named ? { account_id: named.id, ...account } : account,
      brand: named?.sandbox ? undefined : brand,
    },
    caller,
  );
  const { advertiser, operator, accountId, sandbox } = identity;
  if (advertiser === null || operator === null || (accountId === null && !sandbox)) {
    const message = "You have no account for this brand and operator. Ask for one with sync_accounts.";
    throw new AdcpError("ACCOUNT_NOT_FOUND", message, { field: "account" });
  }
  return { buyerId: caller.id, buyer: caller.name, accountId, advertiser, operator, sandbox };
}
