import type { NextConfig } from "next";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants.js";

export default function config(phase: string): NextConfig {
  const policy = [
    "default-src 'self'",
    // Next.js writes its data as inline scripts, and React's development build uses eval.
    `script-src 'self' 'unsafe-inline'${phase === PHASE_DEVELOPMENT_SERVER ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  const headers = Object.entries({
    "Content-Security-Policy": policy.join("; "),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
    // Set-up and invitation links carry a secret in their address.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
  }).map(([key, value]) => ({ key, value }));

  return {
    distDir: process.env.NEXT_DIST_DIR || ".next",
    agentRules: false,
    devIndicators: false,
    poweredByHeader: false,
    images: { unoptimized: true },
    // `npm run typecheck` does this, so that starting does not wait for it.
    typescript: { ignoreBuildErrors: true },
    headers: () => [{ source: "/:path*", headers }],
  };
}
