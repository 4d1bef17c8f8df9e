import { downloadRoute } from "@/lib/server/download-route";

/** The filtered ledger as a file, for a session or an API key. */
export const GET = downloadRoute("downloadLedger");
