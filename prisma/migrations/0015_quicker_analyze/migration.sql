-- These columns are reached by their row's key, so no plan needs their statistics. Sorting their values is most
-- of what ANALYZE costs, and on the embedded database every client waits for it.
ALTER TABLE rfp_turn
  ALTER facts SET STATISTICS 0,
  ALTER fed_by SET STATISTICS 0,
  ALTER considered SET STATISTICS 0,
  ALTER bid_decision SET STATISTICS 0,
  ALTER brief_artifact SET STATISTICS 0,
  ALTER response_artifact SET STATISTICS 0;
ALTER TABLE quote
  ALTER fed_by SET STATISTICS 0,
  ALTER amount SET STATISTICS 0,
  ALTER min_spend SET STATISTICS 0;
ALTER TABLE proposal
  ALTER name SET STATISTICS 0,
  ALTER allocations SET STATISTICS 0,
  ALTER guidance SET STATISTICS 0;
ALTER TABLE turn_body
  ALTER request SET STATISTICS 0,
  ALTER response SET STATISTICS 0,
  ALTER pitch SET STATISTICS 0;
ALTER TABLE rfp_text ALTER brief SET STATISTICS 0;
