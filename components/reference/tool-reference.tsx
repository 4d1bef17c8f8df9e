import Link from "next/link";
import type { ReactNode } from "react";
import type { ToolDescription } from "@/lib/tools/describe/describe-tools";
import { SchemaFields } from "./schema-fields";

export const PAGE = "/settings/api-reference";
const EFFECTS = { read: "Changes nothing", personal: "Changes only what you see", write: "A write" };

export function ToolIndex({ publicUrl, children }: { publicUrl: string; children: ReactNode }): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-3 wrap-anywhere">
      <h2 className="font-medium">API reference</h2>
      <p className="text-muted">
        Post JSON to <code>{publicUrl}/api/v3/tools/NAME</code> with an API key as the bearer token, or
        connect an MCP client to <code>{publicUrl}/api/v3/mcp</code>. To generate a client, use{" "}
        <a href="/api/v3/openapi.json" className="text-accent underline">
          openapi.json
        </a>
        .
      </p>
      {children}
    </section>
  );
}

export function ToolList({
  items,
}: {
  items: { name: string; title?: string; description: string }[];
}): ReactNode {
  return (
    <ul className="card divide-y">
      {items.map(({ name, title = name, description }) => (
        <li key={title} className="px-4 py-2">
          <Link
            href={`${PAGE}?tool=${name}`}
            prefetch={false}
            className="font-mono text-accent hover:underline"
          >
            {title}
          </Link>
          <p className="text-muted">{description}</p>
        </li>
      ))}
    </ul>
  );
}

export function ToolReference({ tool }: { tool: ToolDescription }): ReactNode {
  return (
    <section className="grid gap-3 wrap-anywhere">
      <Link href={PAGE} className="justify-self-start text-accent hover:underline">
        All tools
      </Link>
      <h2 className="font-mono font-medium">POST /api/v3/tools/{tool.name}</h2>
      <p className="text-muted">{tool.description}</p>
      {tool.cases.map(({ choice, description, roles, effect, input, output }) => (
        <details key={choice} open={tool.cases.length === 1} className="card px-4 py-3">
          <summary className="cursor-pointer font-mono">
            {choice ? `${tool.by}: ${choice}` : tool.name}
          </summary>
          {choice && <p className="mt-2">{description}</p>}
          <p className="mt-2 text-muted">
            {EFFECTS[effect]}. Roles: {roles.join(", ")}.
          </p>
          <h3 className="mt-4 font-medium">Arguments</h3>
          <SchemaFields schema={input} />
          <h3 className="mt-4 font-medium">Returns, as data</h3>
          <SchemaFields schema={output} />
        </details>
      ))}
    </section>
  );
}
