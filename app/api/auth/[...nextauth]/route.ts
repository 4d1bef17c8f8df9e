import NextAuth from "next-auth";
import { NextRequest } from "next/server";
import { STATUS_OF } from "@/lib/core/errors";
import { readBody } from "@/lib/core/http";
import { authOptions } from "@/lib/server/auth-options";
import { incoming } from "@/lib/server/browser-request";
import { failure } from "@/lib/tools/envelope";

interface Route {
  params: Promise<{ nextauth: string[] }>;
}

export function GET(request: NextRequest, route: Route): Promise<Response> {
  return NextAuth(request, route, authOptions()) as Promise<Response>;
}

/** Anyone can post here, and next-auth would read a body of any size. */
export async function POST(request: NextRequest, route: Route): Promise<Response> {
  const body = await readBody(incoming(request)).then(String).catch(failure);
  if (typeof body !== "string") return Response.json(body, { status: STATUS_OF[body.error.code] });
  return GET(new NextRequest(request.url, { method: "POST", headers: request.headers, body }), route);
}
