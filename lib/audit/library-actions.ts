import { action, type Action } from "./actions";

const DECIDED: Record<string, string> = {
  accept: "accepted",
  correct: "corrected and accepted",
  reject: "rejected",
  withdraw: "withdrew the decision on",
};

export const LIBRARY_ACTIONS: Record<string, Action> = {
  "save_material.create": action("Added material", "material", "added % to the Library"),
  "save_material.update_metadata": action("Changed material", "material", "changed the details of %"),
  "save_material.archive": action("Archived material", "material", "archived %"),
  "save_material.restore": action("Restored material", "material", "restored %"),
  "save_material.replace_source": action("Replaced material", "material", "replaced the contents of %"),
  "save_material.reprocess": action("Read material again", "material", "had % read again"),
  "save_material.commit_rate_card": action("Imported material", "material", "imported % into the catalog"),
  "save_material.mark_reusable": action(
    "Marked unit",
    "material",
    (name, { reusable }) => `marked a unit of ${name} as ${reusable ? "reusable" : "not reusable"}`,
  ),
  "save_material.decide_candidate": action(
    "Decided candidate",
    "material",
    (name, { decision }) => `${DECIDED[String(decision)] ?? "decided"} a claim in ${name}`,
  ),
  "save_material.reconcile_candidate": action(
    "Reconciled candidate",
    "material",
    "matched a claim in % to a marketing item",
  ),
  "save_library_request.open": action("Asked for material", "library", "asked for material that % lacks"),
  "save_library_request.close": action("Supplied material", "library", "supplied material that % lacked"),
  "save_library_request.withdraw": action(
    "Withdrew wanted material",
    "library",
    "withdrew a request for material from %",
  ),
  "save_rfp.attach_response": action("Attached response", "exchange", "attached what was sent to %"),
  "save_rfp.endorse": action("Endorsed", "exchange", "endorsed the answer to %"),
  "save_rfp.unendorse": action("Unendorsed", "exchange", "unendorsed the answer to %"),
  import_brief: action("Imported brief", "exchange", "imported a past brief from %"),
  commit_rfp_import: action(
    "Imported past RFPs",
    "library",
    (name, { added }) => `imported ${String(added)} past ${added === 1 ? "RFP" : "RFPs"} into ${name}`,
  ),
};
