import { z } from "zod";
import { domain } from "./brief";

/** A domain as people paste one, with capitals, a scheme or a path. It comes out bare. */
export const domainInput = z
  .string()
  .trim()
  .max(2_000)
  .transform((typed) => URL.parse(typed.includes("://") ? typed : `https://${typed}`)?.hostname ?? "")
  .refine(
    (host) => host.includes(".") && domain.safeParse(host).success,
    "Expected a domain, such as news.example",
  );
