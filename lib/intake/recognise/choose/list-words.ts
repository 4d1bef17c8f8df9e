import type { Channel } from "@/lib/brief/vocabulary";
import type { Span } from "@/lib/intake/documents/document";
import { possiblePlaces } from "../facts/possible-places";
import { possibleChannels } from "../facts/read-channels";
import type { Said } from "../facts/said";
import type { Word } from "./list-options";

/** Whether a word is part of a party's name, as in "Texas Radio Supply". */
function isInName({ plain }: Said, { start, end }: Span, names: RegExp | null): boolean {
  return [...(names ? plain.matchAll(names) : [])].some(
    ({ index, 0: name }) => index < end && start < index + name.length,
  );
}

export function channelWords(said: Said, names: RegExp | null): Word<Channel>[] {
  return possibleChannels(said.plain).map((word) => ({
    ...word,
    codes: word.channels,
    kind: isInName(said, word, names) ? "name" : word.kind,
  }));
}

export function marketWords(said: Said, names: RegExp | null): Word<string>[] {
  return possiblePlaces(said, said.text).map(({ places, minor, guess, ...span }) => ({
    ...span,
    codes: [...new Set(places.flatMap(({ countries }) => countries))],
    kind: isInName(said, span, names)
      ? "name"
      : [guess, places[0].local, places[0].adjective, minor, places.length > 1].join(" "),
  }));
}
