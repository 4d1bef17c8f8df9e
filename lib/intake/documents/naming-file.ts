import { Refusal } from "@/lib/core/errors";
import { tidy } from "./draft";

/** A refusal with the file's name before its cause, once. Any other error is returned as it is. */
export function namingFile(name: string, error: unknown): unknown {
  const opening = `Cannot read ${tidy(name)}.`;
  if (!(error instanceof Refusal) || error.message.startsWith(opening)) return error;
  return Object.assign(new Refusal(error.code, `${opening} ${error.message}`, error.options), {
    cause: error.cause,
  });
}
