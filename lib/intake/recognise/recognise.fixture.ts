import { documentOfText } from "@/lib/intake/documents/document";
import { asBrief } from "./cases/letters";
import { recognise } from "./recognise";

export const read = (text: string) => recognise(documentOfText(text), { today: "2027-01-04" });

export const readInBrief = (text: string) => read(asBrief(text));
