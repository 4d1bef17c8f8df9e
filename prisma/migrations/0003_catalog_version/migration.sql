-- storefront.catalog_version rises with every change that could alter an answer to a buyer, so that
-- one cheap read tells any process whether its cached catalog is current.

-- Once per statement, however many rows it touched.
CREATE FUNCTION raise_catalog_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE storefront SET catalog_version = catalog_version + 1
  WHERE id IN (SELECT storefront_id FROM changed);
  RETURN NULL;
END $$;

-- A trigger with a transition table takes only one kind of event.
CREATE PROCEDURE watch_catalog_table(name text) LANGUAGE plpgsql AS $$
DECLARE
  event text;
BEGIN
  FOREACH event IN ARRAY ARRAY['insert', 'update', 'delete'] LOOP
    EXECUTE format(
      'CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s TABLE AS changed
       FOR EACH STATEMENT EXECUTE FUNCTION raise_catalog_version()',
      'catalog_version_on_' || event, event, name, CASE event WHEN 'delete' THEN 'OLD' ELSE 'NEW' END);
  END LOOP;
END $$;

CALL watch_catalog_table('source');
CALL watch_catalog_table('bundle');
CALL watch_catalog_table('audience');
CALL watch_catalog_table('rate_card_entry');
CALL watch_catalog_table('exchange_rate');
CALL watch_catalog_table('playbook_version');
CALL watch_catalog_table('buyer_terms');
CALL watch_catalog_table('buyer');
CALL watch_catalog_table('buyer_token');
CALL watch_catalog_table('account');
CALL watch_catalog_table('advertiser');
CALL watch_catalog_table('marketing_item');
CALL watch_catalog_table('hold_rule');
CALL watch_catalog_table('material');
CALL watch_catalog_table('pair');

-- Any change to the storefront's row is a new version. The setting lasts until the transaction
-- ends, and tells the cache that what this transaction reads may yet be rolled back.
CREATE FUNCTION note_storefront_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.catalog_version := greatest(NEW.catalog_version, OLD.catalog_version + 1);
  PERFORM set_config('demand_inbox.catalog_changed', 'yes', true);
  RETURN NEW;
END $$;

CREATE TRIGGER catalog_version_on_update BEFORE UPDATE ON storefront
FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION note_storefront_change();

CREATE FUNCTION refuse_playbook_edit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'A Playbook version is never changed. Write a new one.';
END $$;

CREATE TRIGGER playbook_version_is_immutable BEFORE UPDATE ON playbook_version
FOR EACH ROW EXECUTE FUNCTION refuse_playbook_edit();

-- A missing price is null, never zero.
ALTER TABLE bundle ADD CONSTRAINT bundle_amounts CHECK (list_price > 0 AND min_spend >= 0);
ALTER TABLE rate_card_entry ADD CONSTRAINT rate_card_entry_amounts CHECK (
  coalesce(target_price, floor_price, 0) > 0 AND floor_price >= 0 AND min_spend >= 0
  AND floor_price <= target_price AND target_price <= ceiling_price AND floor_price <= ceiling_price
);
ALTER TABLE exchange_rate ADD CONSTRAINT exchange_rate_terms CHECK (
  rate > 0 AND hold_days > 0 AND from_currency <> to_currency
);
ALTER TABLE buyer_terms ADD CONSTRAINT buyer_terms_discount CHECK (discount_percent BETWEEN 0 AND 100);
