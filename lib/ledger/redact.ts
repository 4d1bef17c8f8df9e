import { fieldName } from "@/lib/core/errors";
import { withoutOurSecrets } from "@/lib/core/secrets";

const REDACTED = "[redacted]";

// AdCP's own secrets (auth_token, token, credentials) and their usual kin, wherever a buyer puts them.
const SECRET_KEY =
  /(?:token|secret|password|credentials?|authorization|api[_-]?key|private[_-]?key|^governance_context)$/i;
const AFTER_SCHEME = /:\/\/\S+/g;
const URL_SECRET =
  /(?<=^:\/\/)[^/?#@]+(?=@)|(?<=[?&][\w-]{0,40}(?:token|secret|password|key|code|sig|signature)=)[^&#]+/gi;

/** A copy without secrets, and the fields that held them. Unchanged parts are shared, not copied. */
export function redact<Value>(original: Value): { value: Value; redactions: string[] } {
  const redactions: string[] = [];
  const path: (string | number)[] = [];

  const replaced = (replacement: string): string => {
    redactions.push(fieldName(path));
    return replacement;
  };

  const visit = (value: unknown, key: string | number): unknown => {
    if (typeof key === "string" && SECRET_KEY.test(key) && value !== null) return replaced(REDACTED);
    if (typeof value === "string") {
      const safe = withoutOurSecrets(value).replace(AFTER_SCHEME, (url) =>
        url.replace(URL_SECRET, "redacted"),
      );
      return safe === value ? value : replaced(safe);
    }
    if (typeof value !== "object" || value === null) return value;
    const before = redactions.length;
    if (Array.isArray(value)) {
      const items = value.map(enter);
      return redactions.length === before ? value : items;
    }
    const names = Object.keys(value);
    const items = names.map((name) => enter((value as Record<string, unknown>)[name], name));
    return redactions.length === before
      ? value
      : Object.fromEntries(names.map((name, at) => [name, items[at]]));
  };

  const enter = (value: unknown, key: string | number): unknown => {
    path.push(key);
    const safe = visit(value, key);
    path.pop();
    return safe;
  };

  return { value: visit(original, "") as Value, redactions };
}
