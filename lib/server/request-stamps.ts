import type { IncomingMessage } from "node:http";

export const REQUESTED_PATH = "x-demand-inbox-path";
export const PEER_ADDRESS = "x-demand-inbox-peer";

/** Tells pages two things that Next.js keeps from them. Whatever a client sent under these names is replaced. */
export function stampRequest(request: IncomingMessage): void {
  request.headers[REQUESTED_PATH] = request.url;
  request.headers[PEER_ADDRESS] = request.socket.remoteAddress ?? "";
}
