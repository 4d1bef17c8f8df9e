import { expect, test } from "vitest";
import { downloadHeaders, safeFileName } from "./download";

test.each([
  ["C:\\Briefs\\spring.pdf", "spring.pdf"],
  ["../.profile", "profile"],
  ["brief\u202efdp.exe", "brief_fdp.exe"],
  ["...", "file"],
  [`${"a".repeat(300)}.docx`, `${"a".repeat(145)}.docx`],
])("%j is saved as %j", (name, safe) => {
  expect(safeFileName(name)).toBe(safe);
});

test("a name stays inside its header, and keeps its own script", () => {
  const headers = new Headers(downloadHeaders({ name: '提案 "ü"\r\n(1).pdf', mediaType: "application/pdf" }));
  expect(headers.get("content-disposition")).toBe(
    `attachment; filename="__ _____(1).pdf"; filename*=UTF-8''%E6%8F%90%E6%A1%88%20_%C3%BC___%281%29.pdf`,
  );
});
