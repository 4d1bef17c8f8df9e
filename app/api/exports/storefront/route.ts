import { downloadRoute } from "@/lib/server/download-route";

/** The whole storefront as a zip, for an admin's session or API key. */
export const GET = downloadRoute("downloadStorefront");
