import type { z } from "zod";
import type { Channel } from "@/lib/brief/vocabulary";
import type { DateOrder } from "@/lib/sheets/dates";
import type { bundleFields } from "../edit/bundle-input";
import { channelIn } from "../edit/channel-names";
import { quoted } from "../edit/fields";
import type { FormatId } from "../formats";
import { attempt } from "./choices";
import { choiceIn, datesIn, listIn, textIn } from "./read-details";
import { formatNamed, formatsIn } from "./read-kinds";
import type { Line } from "./read-lines";
import { countriesNamed } from "./read-places";
import { numberIn } from "./read-prices";

export type Given = Partial<Omit<z.input<typeof bundleFields>, "channels"> & { channels: Channel[] }>;

function channelsOf(line: Line): Channel[] | undefined {
  const names = listIn(line, "channels")?.flatMap((name) => name.split(/[/+&]/));
  const channels = names?.flatMap((name) => channelIn(name) ?? []);
  if (!channels?.length) return undefined;
  // A column that says only "Audio" or "Video" leaves the product's name to say which kind.
  const narrower = channelIn(line.name);
  const broad = { podcast: /^audio$/i, radio: /^audio$/i, ctv: /^video$/i }[narrower as string];
  return narrower && broad?.test(textIn(line, "channels") ?? "") ? [narrower] : channels;
}

/** A pre-roll under "Podcasts" is a podcast, and a banner under "Newsletters" an email. */
const CARRIERS: Partial<Record<Channel, Channel[]>> = {
  olv: ["podcast", "ctv", "streaming_audio", "social"],
  display: ["email", "dooh", "ooh", "print"],
  streaming_audio: ["podcast", "radio"],
};

/** The likeliest channel, from the words nearest to the product. */
function inferChannel(line: Line): Channel | undefined {
  const texts = [
    line.name,
    textIn(line, "formats"),
    textIn(line, "section"),
    line.section,
    line.context.sheet.name,
    textIn(line, "description"),
  ];
  const own = texts.flatMap((text) => (text && channelIn(text)) || [])[0];
  const headed = channelIn(textIn(line, "section") ?? line.section ?? line.context.sheet.name);
  return own && headed && CARRIERS[own]?.includes(headed) ? headed : own;
}

function formatsOf(line: Line, channel: Channel): FormatId[] | undefined {
  const text = textIn(line, "formats");
  if (!text) return undefined;
  const named = listIn(line, "formats")?.map(formatNamed) ?? [];
  if (named.every((format) => format !== undefined)) return named;
  const found = formatsIn(text, channel);
  return found.length > 0 ? found : undefined;
}

function countriesOf(line: Line, notes: string[]): string[] | undefined {
  const names = listIn(line, "countries") ?? [];
  const found = names.map(countriesNamed);
  const unknown = names.find((_, index) => !found[index]);
  if (unknown) notes.push(`${quoted(unknown)} is no country that we know, so it sets no market.`);
  const known = found.filter((codes) => codes !== undefined);
  if (known.length === 0) return undefined;
  return known.some((codes) => codes.length === 0) ? [] : known.flat();
}

function impressionsOf(line: Line): number | undefined {
  const column = line.table.columns.find(({ field }) => field === "monthlyImpressions");
  // A count for a day or a week, or a range, is not worth refusing a price for.
  if (!column || /da(y|ily)|week|send|issue|episode|tag|woche/i.test(column.heading)) return undefined;
  const amount = attempt(0, [], () => numberIn(line, column, line.context))?.amount;
  return amount === undefined ? undefined : Math.round(Number(amount));
}

/** What the row's own cells say of the product, other than its prices. */
export function statedFields(line: Line, order: DateOrder | undefined, notes: string[]): Given {
  const channels = channelsOf(line);
  return {
    description: textIn(line, "description"),
    tags: listIn(line, "tags"),
    channels,
    formats: formatsOf(line, channels?.[0] ?? inferChannel(line) ?? "display"),
    countries: countriesOf(line, notes),
    regions: listIn(line, "regions"),
    metros: listIn(line, "metros"),
    publisherDomain: listIn(line, "publisherDomain")?.[0],
    monthlyImpressions: impressionsOf(line),
    ...datesIn(line, order),
    auction: choiceIn(line, "auction"),
    premium: choiceIn(line, "premium"),
    active: choiceIn(line, "active"),
    deliveryType: choiceIn(line, "deliveryType"),
    exclusivity: choiceIn(line, "exclusivity"),
  };
}

/** What a new product gets where its row says nothing. It never touches a product that exists. */
export function inferredFields(line: Line, stated: Given, notes: string[]): Given {
  const inferred = stated.channels ? undefined : inferChannel(line);
  const channel = stated.channels?.[0] ?? inferred ?? "display";
  const formats = formatsIn([line.name, textIn(line, "formats"), stated.description].join(" "), channel);
  if (!stated.channels)
    notes.push(
      inferred ? "Channel inferred from its words." : "Nothing names its channel, so it is Display.",
    );
  if (!stated.formats)
    notes.push(
      formats.length > 0 ? "Formats inferred from its words." : "Formats are the channel’s usual ones.",
    );
  const sections = [
    ...(listIn(line, "section") ?? []),
    line.section,
    stated.channels ? undefined : textIn(line, "channels"),
  ];
  const tags = sections.flatMap((tag) => tag?.replace(/\s+/g, " ").slice(0, 80).toWellFormed() ?? []);
  return { channels: [channel], formats, tags: tags.slice(0, 50) };
}
