import { z } from "zod";
import { CHANNELS } from "@/lib/brief/vocabulary";
import {
  channelsInput,
  countriesInput,
  lineInput,
  listInput,
  overlay,
  recordIdInput,
  tagsInput,
  textInput,
} from "./fields";

export const audienceFields = z.strictObject({
  sourceId: recordIdInput,
  name: lineInput(200, "Enter a name."),
  description: textInput(2_000),
  phrases: listInput(lineInput(120)),
  tags: tagsInput,
  channels: channelsInput,
  countries: countriesInput,
});

const USUAL: Omit<z.output<typeof audienceFields>, "name" | "sourceId"> = {
  description: "",
  phrases: [],
  tags: [],
  channels: [],
  countries: [],
};

/** A whole audience. With its `sourceId` filled in, it is the row. */
export const audienceInput = audienceFields
  .partial()
  .extend({ name: audienceFields.shape.name })
  .transform((given) => overlay(USUAL, given));

export const audienceRecord = z.object({
  id: z.string(),
  revision: z.int(),
  sourceId: z.string(),
  name: z.string(),
  description: z.string(),
  phrases: z.array(z.string()),
  tags: z.array(z.string()),
  channels: z.array(z.enum(CHANNELS)),
  countries: z.array(z.string()),
});
export type AudienceRecord = z.output<typeof audienceRecord>;
