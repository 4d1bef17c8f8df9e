import { isCurrency } from "./money";

export interface NamedCurrency {
  code: string;
  name: string;
}

/** Call it on the server and pass the list down: a browser's own names may differ. */
export function namedCurrencies(): NamedCurrency[] {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  return Intl.supportedValuesOf("currency")
    .filter(isCurrency)
    .map((code) => ({ code, name: names.of(code) ?? code }));
}
