import { admitDownloader, refuseDownload } from "./admit-downloader";
import { runtime } from "./runtime";

/** The handler of a route whose query says what to export. */
export function downloadRoute(
  what: "downloadLedger" | "downloadStorefront",
): (request: Request) => Promise<Response> {
  return async (request) => {
    const { pathname, search, searchParams } = new URL(request.url);
    const viewer = await admitDownloader(request, pathname + search);
    if (viewer instanceof Response) return viewer;
    const { data, error } = await runtime()[what](viewer, searchParams);
    return error ? refuseDownload(error) : data;
  };
}
