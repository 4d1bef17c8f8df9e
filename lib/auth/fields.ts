import { z } from "zod";
import { isTimeZone } from "@/lib/core/calendar";
import { invalidInput, Refusal } from "@/lib/core/errors";
import { NAME_LENGTH_MAX, PASSWORD_LENGTH_MAX, PASSWORD_LENGTH_MIN } from "./limits";

/** Stored in lower case, which makes emails case-insensitive. */
export const emailInput = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, "An email address has at most 254 characters.")
  .pipe(z.email("Enter an email address, such as ana@publisher.example."));

export const nameInput = z
  .string()
  .trim()
  .min(1, "Enter a name.")
  .max(NAME_LENGTH_MAX, `Use at most ${NAME_LENGTH_MAX} characters.`)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "Use one line of plain text.");

/** A name only: PostgreSQL would read a bare offset with the opposite sign. */
export const timeZoneInput = z
  .string()
  .max(100)
  .refine((zone) => /^[a-z]/i.test(zone) && isTimeZone(zone), "Choose a time zone from the list.");

/** A password that is being checked. */
export const passwordInput = z
  .string()
  .min(1, "Enter your password.")
  .max(PASSWORD_LENGTH_MAX, `A password has at most ${PASSWORD_LENGTH_MAX} characters.`);

/** A password that is being chosen. */
export const newPasswordInput = z
  .string()
  .min(PASSWORD_LENGTH_MIN, `Use at least ${PASSWORD_LENGTH_MIN} characters.`)
  .pipe(passwordInput);

/** Reads a form. The refusal's message is shown beside its field, so it does not repeat the field's name. */
export function parseForm<Schema extends z.ZodType>(schema: Schema, form: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(form);
  if (!error) return data;
  const { code, message, options } = invalidInput(error);
  throw new Refusal(code, error.issues[0]?.message ?? message, options);
}
