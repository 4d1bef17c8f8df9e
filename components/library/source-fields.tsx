"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { toBase64 } from "@/components/tools/files";
import { Textarea } from "@/components/ui/field";
import { type Failure, FormField, TextField, type Values } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import * as v from "@/lib/library/vocabulary";
import { FILE_BYTES_MAX, FILE_TOO_LARGE } from "@/lib/sheets/sheet";
import { useIsAdmin } from "./use-can-sell";

const FROM: Record<"own" | v.FetchedKind, string> = {
  own: "A file or pasted text",
  url: "A page or file on the web",
  site: "A section of a website",
  crawl_manifest: "A list of addresses",
};

/** A file dropped anywhere on the form is meant for this input, and not for the composer behind it. */
function takeDrops(input: HTMLInputElement): () => void {
  const listening = new AbortController();
  function take(event: DragEvent): void {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type !== "drop") return;
    if (dataTransfer.files.length === 1) input.files = dataTransfer.files;
    else toast("Drop one file at a time.");
  }
  for (const name of ["dragover", "drop"] as const)
    input.form?.addEventListener(name, take, { signal: listening.signal });
  return () => listening.abort();
}

function OwnFields(): ReactNode {
  return (
    <>
      <FormField
        name="file"
        label="File"
        hint="PDF, Word, PowerPoint, Excel, an email or text, up to 25&nbsp;MB."
      >
        {(control) => (
          <input
            {...control}
            ref={takeDrops}
            type="file"
            name="file"
            className="w-full text-muted file:mr-3 file:h-8 file:rounded-md file:border file:border-line-strong file:bg-surface file:px-3 file:font-medium file:text-ink"
          />
        )}
      </FormField>
      <FormField name="content" label="Or paste the text">
        {(control) => <Textarea {...control} name="content" rows={5} />}
      </FormField>
    </>
  );
}

export function SourceFields(): ReactNode {
  const [from, setFrom] = useState<keyof typeof FROM>("own");
  const most = v.FETCHED_PAGES_MAX;
  return (
    <>
      {useIsAdmin() && (
        <FormField name="from" label="Source">
          {(control) => (
            <Select
              {...control}
              name="from"
              value={from}
              onChange={({ target }) => setFrom(target.value as typeof from)}
            >
              {Object.entries(FROM).map(([kind, label]) => (
                <option key={kind} value={kind}>
                  {label}
                </option>
              ))}
            </Select>
          )}
        </FormField>
      )}
      {from === "own" ? (
        <OwnFields />
      ) : from === "crawl_manifest" ? (
        <FormField
          name="addresses"
          label="Addresses"
          hint={`One on each line, ${most} at most. They become one material.`}
        >
          {(control) => <Textarea {...control} name="addresses" rows={5} />}
        </FormField>
      ) : (
        <TextField
          name="addresses"
          label="Address"
          type="url"
          placeholder="https://"
          hint={
            from === "site"
              ? `This page and the pages under it, ${most} at most. It can take a minute.`
              : "The server fetches it once, now."
          }
        />
      )}
    </>
  );
}

type Source =
  | { kind: "upload"; name: string; file: string }
  | { kind: "inline"; name: string; content: string }
  | { kind: "url" | "site"; url: string }
  | { kind: "crawl_manifest"; urls: string[] };

function webSource(kind: v.FetchedKind, typed = ""): Failure | Source {
  const urls = kind === "crawl_manifest" ? typed.trim().split(/\s+/) : [typed.trim()];
  const field = "addresses";
  if (!urls.every((url) => /^https?:\/\/./i.test(url)))
    return { field, message: "Give a whole address, starting with https://." };
  if (urls.length > v.FETCHED_PAGES_MAX)
    return { field, message: `Give at most ${v.FETCHED_PAGES_MAX} addresses.` };
  return kind === "crawl_manifest" ? { kind, urls } : { kind, url: typed.trim() };
}

/** What `SourceFields` holds, as `save_material` takes it. */
export async function sourceFrom(values: Values): Promise<Failure | Source> {
  const { content = "", from = "own" } = values;
  if (from !== "own") return webSource(from as v.FetchedKind, values.addresses);
  const chosen = values.file as unknown as File;
  if (Boolean(chosen.name) === Boolean(content.trim())) {
    return {
      field: "content",
      message: `Choose a file or paste the text${chosen.name ? ", but not both" : ""}.`,
    };
  }
  if (chosen.size > FILE_BYTES_MAX) return { field: "file", message: FILE_TOO_LARGE };
  const file = await toBase64(chosen);
  if (file === null) return { field: "file", message: "It could not be opened. Choose it again." };
  const name = (
    chosen.name
      ? chosen.name.slice(-v.NAME_MAX)
      : content
          .trim()
          .replace(/\n[^]*/, "")
          .slice(0, 80)
  ).toWellFormed();
  return chosen.name ? { kind: "upload", name, file } : { kind: "inline", name, content };
}
