// What a storefront's export holds. Only a column that is named here leaves the database, so one that is
// added later stays out until someone decides, and a test fails until they do.

export interface Rule {
  /** Those that are exported, apart from `storefront_id`, which is the same in every row. */
  columns: string;
  /** Secrets, what belongs to a buyer or to one person, and what is there only for the app. */
  withheld?: string;
  /** Which rows are the storefront's, for a table with no `storefront_id`. */
  tenant?: string;
  /** Which of its rows the admin may read. `$person` is their id. */
  rows?: string;
  /** Only the owner of the requests desk may read it. */
  desk?: true;
}

export const OURS = "storefront_id = $storefront";
const OWN = "person_id = $person";
const SHARED_OR_OWN = "(owner_id IS NULL OR owner_id = $person)";

/** Tables that are never exported, under the reason that the manifest gives. */
export const WITHHELD_TABLES: Record<string, string> = {
  "It holds credentials.": `callback_secret installation media_buy_secret model_connection password_attempt
      password_reset session set_up_link signing_key webhook`,
  "It is worked out from the other tables.": "rollup tally tally_delta",
  "It is the app's own working state.": `column_choice dispatch idempotency_record notice_recipient pinned_catalog
      report_schedule request_turn sandbox_fixture visit`,
};

export const RULES: Record<string, Rule> = {
  account: {
    columns: `id revision buyer_id brand operator sandbox status created_at alias billing payment_terms
      asked_terms asked_at`,
    withheld: "billing_entity subscribers",
  },
  advertiser: { columns: "domain revision sector" },
  api_key: { columns: "id person_id name created_at", withheld: "key_hash ending" },
  approval: {
    columns: "id kind subject_id generation state rfp_id buyer_id asked_by barred_ids asked_at summary",
  },
  assistant_task: {
    columns: `id conversation_id thread_id person_id message_id state priority persona_id council_slug
      request carried steps version updated_at`,
    rows: OWN,
  },
  audience: { columns: "id revision source_id name description phrases tags channels countries" },
  audit_entry: {
    columns: "id at person_id person_name action subject_type subject_id subject_name sentence details",
    withheld: "words",
  },
  bundle: {
    columns: `id revision source_id name description active premium tags channels formats countries
      regions metros publisher_domain delivery_type exclusivity auction pricing_model
      pricing_parameters currency list_price min_spend available_from available_until
      monthly_impressions metrics vendor_metrics performance_standards placement_types policies`,
  },
  buyer: { columns: "id revision name auto_approve sandbox created_at" },
  buyer_call: { columns: "id buyer_id at task http_status elapsed_ms error_code summary" },
  buyer_feedback: {
    columns: "id media_buy_id package_id creative_id metric source index start_at end_at received_at",
  },
  buyer_terms: { columns: "id revision brand operator discount_percent notes countries" },
  buyer_token: { columns: "id buyer_id created_at revoked_at", withheld: "hash ending" },
  callback: { columns: "id task_id host scheme state" },
  callback_attempt: { columns: "id callback_id at elapsed_ms fault" },
  candidate_decision: {
    columns: "candidate_id sequence material_id decision marketing_id person_id person_name decided_at",
  },
  chat_message: {
    columns: "id conversation_id person_id text routing blocks offers task_id created_at",
    withheld: "key request_hash",
    rows: OWN,
  },
  chat_thread: {
    columns: "id conversation_id topic requests carried message_id",
    withheld: "words",
    rows: `conversation_id IN (SELECT id FROM conversation WHERE ${OURS} AND ${OWN})`,
  },
  comment_body: { columns: "id text" },
  conversation: { columns: "id person_id title preferred_persona_id updated_at", rows: OWN },
  council: { columns: "slug name handles reviewers blocked_terms prompts" },
  creative: {
    columns: `id revision buyer_id buyer library creative_id advertiser name body status reason
      reviewed_by status_at created_at updated_at`,
  },
  decision: { columns: "approval_id decided_by_id decided_by decided_at notes cleared_by" },
  delivery_record: {
    columns: `id media_buy_id package_id day first_day voided priced report_digest sequence spend
      impressions clicks source person_id person_name recorded_at`,
  },
  desk_calendar: { columns: "calendar time_zone loaded_at", desk: true },
  desk_version: { columns: "version settings saved_by_name saved_at" },
  erasure: { columns: "id rfp_id reason record_ids person_id person_name erased_at" },
  exchange_rate: { columns: "id revision from_currency to_currency rate hold_days" },
  feedback: { columns: "id rfp_id turn_id sequence changes details person_id person_name recorded_at" },
  hold: { columns: "rfp_id turn_id task_id rule held_at due_at limited_by state ended_at ended_by" },
  hold_rule: { columns: "id revision buyer_id min_budget currency deadline_minutes" },
  inbound_request: {
    columns: `id sender_key name organization subject ask type event_date source received_at waiting_since
      message_count ruling_id verdict category decision rule_id person_id desk_version
      judge_again_at pile reply_state handled answered_at answered_by reply_id rfp_id`,
    withheld: "words natural_key",
    desk: true,
  },
  invitation: {
    columns: "id email role state mail_state inviter_id inviter_name created_at expires_at",
    withheld: "token_hash mailed_hashes",
  },
  library_request: {
    columns: "id gap rfp_id turn_id opened_by opened_at closed_by material_id closer closed_at",
  },
  mark: { columns: "rfp_id sequence kind duplicate_of person_id person_name recorded_at" },
  marketing_item: {
    columns: `id revision kind title statement source evidence bundle_ids channels countries sectors
      subjects material_id confirmed_by confirmed_at`,
  },
  material: {
    columns: `id display_name document_purpose document_type visibility advertiser verticals markets
      channels effective_from expires_at file_id created_by created_at archived_at source_revision
      rendition_revision fetched source_rfp_id`,
  },
  material_text: { columns: "material_id text places", withheld: "words" },
  media_buy: {
    columns: `id revision state paused sandbox buyer_id buyer account_id advertiser operator proposal_id
      currency budget start_at end_at details task_id created_at updated_at accepted_at closed_at
      closed_reason canceled_by`,
    withheld: "context",
  },
  media_buy_change: {
    columns: "id media_buy_id state revision request offers words task_id asked_at closed_at",
  },
  media_buy_link: {
    columns: "id media_buy_id sequence rfp_id turn_id reason person_id person_name recorded_at",
  },
  media_buy_package: {
    columns: `id media_buy_id position product_id product_name pricing_option_id quote_id model kind price
      bid_price min_spend budget impressions start_at end_at paused canceled_at canceled_reason
      details rfp_id turn_id delivered_spend`,
    withheld: "context",
  },
  membership: { columns: "person_id role created_at" },
  memory_link: {
    columns: "subject_id note_id",
    rows: `note_id IN (SELECT id FROM memory_note WHERE ${OURS} AND ${SHARED_OR_OWN})`,
  },
  memory_note: {
    columns: "id owner_id text author_id author_name corrected_by deliberate noted_at used_at",
    withheld: "message_id message",
    rows: SHARED_OR_OWN,
  },
  memory_subject: { columns: "id owner_id type subtype name organization keys", rows: SHARED_OR_OWN },
  notice: {
    columns: "id kind at sentence path rfp_id approval_id",
    withheld: "key relayed",
    rows: "kind <> 'reminder'",
  },
  notice_setting: { columns: "person_id email_approvals digest_days digest_hour time_zone", rows: OWN },
  outcome: {
    columns: `id rfp_id turn_id sequence result finality amount currency reason person_id person_name
      recorded_at`,
  },
  pair: {
    columns: `id rfp_id sequence material_id turn_id endorsed confidential bundle_ids subjects changed_by
      changed_at`,
  },
  pair_change: {
    columns: `rfp_id sequence action material_id turn_id confidential bundle_ids person_id person_name
      recorded_at`,
  },
  pass_delivery: { columns: "turn_id lane rfp_id at by" },
  past_brief: { columns: "digest rfp_id" },
  person: {
    columns: "id email name created_at",
    withheld: "password_hash oidc_issuer oidc_subject",
    tenant: `id IN (SELECT person_id FROM membership WHERE ${OURS})`,
  },
  persona: { columns: "id name description tools" },
  playbook_version: { columns: "version guidance rules notes author created_at" },
  product_snapshot: { columns: "digest product" },
  proposal: {
    columns: `id rfp_id turn_id position buyer_id account_id name committed allocations guidance
      expires_at`,
  },
  quote: {
    columns: `id turn_id position buyer_id account_id product_id snapshot_digest model kind amount
      currency min_spend added_value expires_at fed_by`,
  },
  rate_card_entry: {
    columns: `id revision label applies_when pricing_model currency target_price floor_price ceiling_price
      min_spend strength hints provenance notes`,
  },
  reminder: { columns: "id person_id text due_at", rows: OWN },
  representation: {
    columns: `id rfp_id turn_id format locale audience state requested_by requested_at finished_at file_id
      failure`,
  },
  request_message: { columns: "id request_id digest arrived_at message facts", desk: true },
  request_reply: { columns: "id request_id sender_key category subject body sent_at", desk: true },
  request_rule: { columns: "id match first_ruling_id ruling_id created_at retired_at", desk: true },
  request_ruling: {
    columns: "id request_id category person_id person_name note reaffirms ruled_by ruled_at",
    desk: true,
  },
  reusable_unit: { columns: "material_id unit_id label text marked_by marked_at" },
  revision: {
    columns: `id rfp_id base_turn_id state generation amend_count overrides terms summary
      settlement_currency buyer_stated_currencies author_id author composed_at approval_id
      sent_turn_id closed_at closed_by`,
  },
  rfp: {
    columns: `id origin purpose sandbox received_at buyer_id buyer account_id advertiser operator verified
      stated_category entered_by confirmed_brand confirmed_operator preset_id location
      source_material_id category counted duplicate_of pursued_at budget_min budget_max
      budget_size budget_currency markets channels respond_by responded_at elapsed_ms answered
      state link_stage undelivered turn_count latest_turn_id last_activity_at response_state
      response_kind result decided_at decided_by loss_reason buy_stage won_currency won_size grade
      feedback led_by offered responded won_turns lost_turns flight_start flight_end owner_id
      owner deadline follow_up comment_count`,
  },
  rfp_text: { columns: "rfp_id brief", withheld: "words" },
  rfp_turn: {
    columns: `id rfp_id turn_number parent_turn_id kind origin author steered received_at responded_at
      delivery_lane response_state response_kind reason posture playbook_version catalog_version
      facts fed_by considered bid_decision rate_holds claims_dropped brief_artifact
      response_artifact`,
  },
  saved_view: { columns: "id person_id name query", rows: OWN },
  scenario: { columns: "id" },
  scenario_execution: {
    columns: `id variant_id attempt_number result_code decision_record output_digest created_by_id created_by
      created_at`,
  },
  scenario_revision: {
    columns: `id scenario_id revision_number title source_kind source_ref rfp_id source_id source_name input
      input_digest catalog_digest runnable_until created_by_id created_by created_at`,
  },
  scenario_variant: {
    columns: `id revision_id slot_index generation supersedes_variant_id label overrides override_digest
      bundle_names created_by_id created_by created_at`,
  },
  share_link: {
    columns: `id rfp_id turn_id locale created_by created_at expires_at revoked_at revoked_by
      first_opened_at last_opened_at open_count`,
    withheld: "token_hash",
  },
  source: { columns: "id revision name description" },
  stored_file: { columns: "id name media_type size digest stored_at", withheld: "bytes" },
  storefront: {
    columns: `id slug name time_zone currency publisher_domains is_sample revision checklist_hidden
      auto_approve adjustment_limit playbook_version catalog_version created_at`,
    tenant: "id = $storefront",
  },
  storefront_logo: { columns: "media_type width height", withheld: "bytes" },
  task: {
    columns: `id buyer_id account_id advertiser operator sandbox has_webhook type status subject_id
      created_at updated_at`,
    withheld: "result",
  },
  turn_body: { columns: "turn_id request response pitch" },
  upload: { columns: "rfp_id file_id bytes_digest text_digest fields_digest" },
  win: { columns: "rfp_id position basis amount currency counted received_at won_at" },
  work_event: {
    columns: `id rfp_id sequence kind owner_id owner deadline follow_up comment_id person_id person_name
      recorded_at`,
  },
  yearly_target: { columns: "year currency amount" },
};
