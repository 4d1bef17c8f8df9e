import { sha256 } from "@/lib/core/secrets";

export function digestOfText(text: string): string {
  return `sha256:${sha256(text)}`;
}
