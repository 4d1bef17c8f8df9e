import { approvalTools } from "./approvals";
import { searchAuditLog } from "./audit/search-audit-log";
import { buyerTools } from "./buyers";
import { callbackTools } from "./callbacks";
import { connectionTools } from "./connections";
import { councilTools } from "./councils";
import { conversationTools } from "./conversations";
import { creativeTools } from "./creatives";
import { deskTools } from "./desk";
import { erasureTools } from "./erasure";
import { exportActions, exportTools } from "./exports";
import { asHelpSearch, searchHelpTool } from "./help/search-help";
import { holdTools } from "./holds";
import { inventoryTools } from "./inventory";
import { marketingTools } from "./marketing";
import { importTools } from "./import";
import { intakeTools } from "./intake";
import { intakeActions } from "./intake/actions";
import { kitTools } from "./kits";
import { libraryTools } from "./library";
import { pairActions } from "./library/pair-actions";
import { getMaterialTool, searchMaterialsTool } from "./library/read-library";
import { mediaBuyTools } from "./media-buys";
import { memoryTools } from "./memory";
import { modelTools } from "./model";
import { noticeTools } from "./notices";
import { peopleTools } from "./people";
import { personaTools } from "./personas";
import { playbookTools } from "./playbook";
import { reminderTools } from "./reminders";
import { requestTools } from "./requests";
import { revisionActions } from "./revisions/actions";
import { previewRevisionTool } from "./revisions/preview";
import { appendTurn } from "./rfp/append-turn";
import { createRfp } from "./rfp/create-rfp";
import { getRfp, getRfpTurn } from "./rfp/get";
import { getRfpPerformance } from "./rfp/get-rfp-performance";
import { recordFeedback } from "./rfp/record-feedback";
import { recordOutcome } from "./rfp/record-outcome";
import { listRfpFacets, searchRfps, searchRfpTurns } from "./rfp/search";
import { simulatorTools } from "./simulator";
import { storefrontTools } from "./storefront";
import { defineDispatcher, type Tool } from "./use-case";
import { workTools } from "./work";

/** Everything that a person can do, by the name that the HTTP API and the pages call it. */
export const TOOLS = {
  search: defineDispatcher({
    description: "Lists exchanges, passes or materials, or searches the documentation.",
    by: "kind",
    reword: asHelpSearch,
    cases: { rfp: searchRfps, rfp_turn: searchRfpTurns, material: searchMaterialsTool, help: searchHelpTool },
  }),
  get: defineDispatcher({
    description: "Reads one exchange, pass or material.",
    by: "kind",
    cases: { rfp: getRfp, rfp_turn: getRfpTurn, material: getMaterialTool },
  }),
  save_rfp: defineDispatcher({
    description: "Adds to the ledger.",
    by: "action",
    cases: {
      create: createRfp,
      append_turn: appendTurn,
      record_feedback: recordFeedback,
      record_outcome: recordOutcome,
      ...revisionActions,
      ...pairActions,
      ...intakeActions,
      ...exportActions,
    },
  }),
  preview_revision: previewRevisionTool,
  get_rfp_performance: getRfpPerformance,
  list_rfp_facets: listRfpFacets,
  search_audit_log: searchAuditLog,
  ...workTools,
  ...erasureTools,
  ...approvalTools,
  ...simulatorTools,
  ...storefrontTools,
  ...inventoryTools,
  ...playbookTools,
  ...buyerTools,
  ...connectionTools,
  ...marketingTools,
  ...peopleTools,
  ...importTools,
  ...mediaBuyTools,
  ...creativeTools,
  ...holdTools,
  ...modelTools,
  ...noticeTools,
  ...callbackTools,
  ...libraryTools,
  ...exportTools,
  ...intakeTools,
  ...kitTools,
  ...conversationTools,
  ...requestTools,
  ...deskTools,
  ...personaTools,
  ...councilTools,
  ...memoryTools,
  ...reminderTools,
} satisfies Record<string, Tool>;
