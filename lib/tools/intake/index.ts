import { getFile } from "./get-file";

export const intakeTools = { get_file: getFile };
