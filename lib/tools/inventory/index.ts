import { deleteAudience, getAudience, listAudiences, saveAudience } from "./audiences";
import { deleteExchangeRate, getExchangeRate, listExchangeRates, saveExchangeRate } from "./exchange-rates";
import { getBundle, listBundles } from "./read-bundles";
import { getRateCardEntry, getRateCoverage, listRateCardEntries } from "./read-rate-card";
import { deleteBundle, saveBundle } from "./save-bundle";
import { deleteRateCardEntry, saveRateCardEntry } from "./save-rate-card-entry";
import { deleteSource, getSource, listSources, saveSource } from "./sources";

export const inventoryTools = {
  list_sources: listSources,
  get_source: getSource,
  save_source: saveSource,
  delete_source: deleteSource,
  list_bundles: listBundles,
  get_bundle: getBundle,
  save_bundle: saveBundle,
  delete_bundle: deleteBundle,
  list_audiences: listAudiences,
  get_audience: getAudience,
  save_audience: saveAudience,
  delete_audience: deleteAudience,
  list_rate_card_entries: listRateCardEntries,
  get_rate_card_entry: getRateCardEntry,
  get_rate_coverage: getRateCoverage,
  save_rate_card_entry: saveRateCardEntry,
  delete_rate_card_entry: deleteRateCardEntry,
  list_exchange_rates: listExchangeRates,
  get_exchange_rate: getExchangeRate,
  save_exchange_rate: saveExchangeRate,
  delete_exchange_rate: deleteExchangeRate,
};
