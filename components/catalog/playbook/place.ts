import { createLoader, createSerializer, type inferParserType, parseAsInteger } from "nuqs/server";

const PARSERS = {
  /** The version that is open. Without one, the page shows the editor. */
  version: parseAsInteger,
  compare: parseAsInteger,
  /** Where the list of versions starts. */
  before: parseAsInteger,
};

export type Place = inferParserType<typeof PARSERS>;
export const readPlace = createLoader(PARSERS);

const serialize = createSerializer(PARSERS);

export function playbookPath(place: Partial<Place> = {}): string {
  return serialize("/catalog/playbook", place);
}
