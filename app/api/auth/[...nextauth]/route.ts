import NextAuth from "next-auth";
import { NextRequest } from "next/server";
import { outcomeOf } from "@/lib/auth/outcome";
import { STATUS_OF } from "@/lib/core/errors";
import { authOptions } from "@/lib/server/auth-options";
import { readText } from "@/lib/server/browser-request";

const FORM_BYTES_MAX = 32 * 1024;

interface Route {
  params: Promise<{ nextauth: string[] }>;
}

export function GET(request: NextRequest, route: Route): Promise<Response> {
  return NextAuth(request, route, authOptions()) as Promise<Response>;
}

/** Anyone can post here, and next-auth would read a body of any size. */
export async function POST(request: NextRequest, route: Route): Promise<Response> {
  const body = await outcomeOf(() => readText(request, FORM_BYTES_MAX));
  if (body.error) return Response.json(body, { status: STATUS_OF[body.error.code] });
  return GET(
    new NextRequest(request.url, { method: "POST", headers: request.headers, body: body.data }),
    route,
  );
}
