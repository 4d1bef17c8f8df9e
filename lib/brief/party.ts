import { z } from "zod";
import { domain } from "./brief";

/** A name or a domain. A domain is lower-cased, so that it meets the same party's live briefs and terms. */
export const party = z
  .string()
  .trim()
  .max(255)
  .nullable()
  .transform((name) =>
    name?.includes(".") ? (domain.safeParse(name.toLowerCase()).data ?? name) : name || null,
  );
