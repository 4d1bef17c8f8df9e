import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { makeExchange, makePass } from "@/components/pass/pass.fixture";
import { BriefCell, CellContext, MoneyCell } from "./cells";

test("won money is green only on a row that the tiles count", () => {
  const won = (counted) =>
    renderToStaticMarkup(
      <MoneyCell
        row={makeExchange([makePass()], {
          counted,
          wonValue: [{ amount: "900", currency: "USD" }],
          wonBasis: ["reported"],
        })}
      />,
    );
  expect(won(true)).toMatch(/text-positive.*USD 900.*reported/);
  expect(won(false)).toMatch(/USD 900.*not counted/);
  expect(won(false)).not.toContain("text-positive");
});

test("a direction override ends with the text that holds it", () => {
  const text = "\u202Eolleh";
  const html = renderToStaticMarkup(
    <CellContext value={{ today: "2027-01-02", timeZone: "UTC", passQuery: "", onSaved: () => {} }}>
      <BriefCell row={makeExchange([makePass()], { brief: text, advertiser: text, operator: text })} />
    </CellContext>,
  );
  expect(html.split(`<bdi>${text}</bdi>`)).toHaveLength(4);
});
