-- A buyer's rows by budget. An agency that trades in one currency has none among the largest budgets of the others.
CREATE INDEX rfp_operator_budget_idx ON rfp (storefront_id, operator, budget_currency, budget_size, id)
  WHERE operator IS NOT NULL AND budget_currency IS NOT NULL;

-- The keys after `id` let a sort test a filter without reading the row.
DROP INDEX rfp_budget_idx, rfp_won_idx, rfp_grade_idx;
CREATE INDEX rfp_budget_idx ON rfp (storefront_id, budget_currency, budget_size, id, result, operator, advertiser, buyer);
CREATE INDEX rfp_won_idx
  ON rfp (storefront_id, won_currency, won_size, id, result, operator, advertiser, buyer, origin, owner_id, budget_currency)
  WHERE won_currency IS NOT NULL;
CREATE INDEX rfp_grade_idx
  ON rfp (storefront_id, grade, id, result, operator, advertiser, buyer, origin, owner_id, budget_currency)
  WHERE grade IS NOT NULL;

-- A live brief enters neither of these until it is decided.
CREATE INDEX rfp_won_otherwise_idx ON rfp (storefront_id, won_currency, id, budget_currency, budget_size)
  WHERE won_currency IS NOT NULL AND (won_currency IS DISTINCT FROM budget_currency)::int = 1;
-- A reason can be longer than a key may be (lib/ledger/metrics/dimensions.ts).
CREATE INDEX rfp_loss_reason_idx
  ON rfp (storefront_id, md5(lower(btrim(regexp_replace(loss_reason, '[[:space:]]+', ' ', 'g')))), id)
  WHERE result = 'closed_lost';

-- The word index lists every match before it gives the first. So each word is indexed behind the first four
-- digits of its exchange's id, which change every 50 days, and a search reads one such period at a time.
CREATE FUNCTION dated_words(rfp_id text, words tsvector) RETURNS tsvector LANGUAGE sql IMMUTABLE AS $$
  SELECT replace(' ' || words::text, ' ''', ' ''' || substr(rfp_id, 5, 4))::tsvector
$$;
DROP INDEX rfp_text_words_idx;
CREATE INDEX rfp_text_words_idx ON rfp_text USING gin (dated_words(rfp_id, words));
