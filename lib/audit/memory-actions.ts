import { action, type Action } from "./actions";

export const MEMORY_ACTIONS: Record<string, Action> = {
  save_notes: action("Saved note", "storefront", "gave the assistant a note to keep"),
  correct_note: action("Corrected note", "storefront", "corrected a note in the assistant’s memory"),
  correct_subject: action("Corrected subject", "storefront", "corrected a subject in the assistant’s memory"),
  merge_subjects: action("Merged subjects", "storefront", "merged two subjects in the assistant’s memory"),
  forget_notes: action("Forgot notes", "storefront", "had the assistant forget notes"),
};
