import { expect, test } from "vitest";
import { compound, docx, paragraph } from "./files.fixture";
import { readDocument } from "./read-document";

type Attached = [name: string, type: string, content: Buffer, disposition?: string];

function email(body: string, ...attached: Attached[]): Buffer {
  const parts = attached.map(
    ([name, type, content, disposition = "attachment"]) =>
      `--b\nContent-Type: ${type}\nContent-Disposition: ${disposition}; filename="${name}"\nContent-Transfer-Encoding: base64\n\n${content.toString("base64")}\n`,
  );
  return Buffer.from(`From: Ana <ana@agency.example>
Subject: =?utf-8?q?=C3=89t=C3=A9?=
Date: Mon, 1 Mar 2027 23:30:00 -0800
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: text/plain; charset=windows-1252
Content-Transfer-Encoding: quoted-printable

${body}
${parts.join("")}--b--`);
}

test("an email keeps its sender's day and its attachments, and survives one that is damaged", async () => {
  const { text, parts, notices } = await readDocument(
    email(
      "About =805",
      ["logo.png", "image/png", Buffer.from("no picture"), "inline"],
      ["broken.pdf", "application/pdf", Buffer.from("%PDF-1.4")],
      ["brief.docx", "application/octet-stream", docx(paragraph("The brief"))],
    ),
    "mail",
  );
  expect(parts.map(({ kind, name, start, end }) => [kind, name, text.slice(start, end)])).toEqual([
    ["body", undefined, "From: Ana <ana@agency.example>\nDate: 2027-03-01\nSubject: Été\n\nAbout €5"],
    ["attachment", "brief.docx", "The brief"],
  ]);
  expect(parts[0]?.headers?.date).toBe("2027-03-01");
  expect(notices).toEqual([
    expect.stringMatching(/^The attachment broken\.pdf was not read\. It is damaged/),
  ]);
});

test.each(["\r\n", "\r"])("an email with %j between lines reads the same", async (ending) => {
  const lines = ["From: Ana <ana@agency.example>", "Message-ID: <1@agency.example>", "", "Hello", "", "Ana"];
  const { text } = await readDocument(Buffer.from(lines.join(ending)), "mail");
  expect(text).toBe("From: Ana <ana@agency.example>\n\nHello\n\nAna");
});

test("attached emails are read three deep", async () => {
  const nested = [3, 2, 1, 0].reduce(
    (inner, depth) => email(`Depth ${depth}`, ["fwd.eml", "message/rfc822", inner]),
    email("Depth 4"),
  );
  const { text, parts, notices } = await readDocument(nested, "mail");
  expect(text.match(/Depth \d/g)).toEqual(["Depth 0", "Depth 1", "Depth 2", "Depth 3"]);
  expect(parts[1]).toMatchObject({ kind: "attachment", headers: { subject: "Été" } });
  expect(notices).toEqual([expect.stringContaining("3 deep")]);
});

test("headers copied from a screen stay text, with the lines under them", async () => {
  const typed = "From: Ana\nSubject: Brief\nBudget: £5,000\n\nThanks";
  expect(await readDocument(Buffer.from(typed), "mail.eml")).toMatchObject({ format: "text", text: typed });
});

test("an Outlook message is read with its attachment", async () => {
  const strings = (values: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(values).map(([tag, value]) => [`__substg1.0_${tag}001F`, Buffer.from(value, "utf16le")]),
    );
  const file = compound({
    ...strings({
      "0037": "Brief",
      "0C1A": "Ana",
      "0C1F": "ana@agency.example",
      "1000": "About €5",
      "007D": "Date: 1 Mar 2027 23:30 -0800",
    }),
    "__attach_version1.0_#00000000": {
      ...strings({ "3707": "brief.docx" }),
      "__substg1.0_37010102": docx(paragraph("The brief")),
    },
  });
  expect(await readDocument(file, "mail")).toMatchObject({
    format: "msg",
    text: "From: Ana <ana@agency.example>\nDate: 2027-03-01\nSubject: Brief\n\nAbout €5\n\nThe brief",
  });
});

/** Compressed RTF with no back references: a zero before each eight bytes. */
function withRtfBody(rtf: string, more = {}): Buffer {
  const runs = Buffer.from(rtf.padEnd(Math.ceil(rtf.length / 8) * 8, "\n").replace(/[^]{8}/g, "\0$&"));
  const header = Buffer.from("sizesizeLZFu\0\0\0\0");
  header.writeUInt32LE(runs.length + 12);
  header.writeUInt32LE(rtf.length, 4);
  return compound({
    "__substg1.0_0037001F": Buffer.from("Brief", "utf16le"),
    "__substg1.0_10090102": Buffer.concat([header, runs]),
    ...more,
  });
}

test("an Outlook message's body is taken out of its RTF, with its table", async () => {
  const html = String.raw`{\rtf1\ansi\ansicpg1252\fromhtml1{\*\htmltag <table><tr><td>}Budget{\*\htmltag </td><td>}\htmlrtf \tab\htmlrtf0 \'805,000{\*\htmltag </td></tr></table>}}`;
  const flat = { "__substg1.0_1000001F": Buffer.from("Budget\n€5,000", "utf16le") };
  for (const file of [withRtfBody(html), withRtfBody(html, flat)])
    expect((await readDocument(file, "mail")).text).toBe("Subject: Brief\n\nBudget\t€5,000");
  const text = withRtfBody(String.raw`{\rtf1\ansi\ansicpg1252\fromtext About \'a35}`);
  expect(await readDocument(text, "mail")).toMatchObject({ text: "Subject: Brief\n\nAbout £5", notices: [] });
});

test("an Outlook body that cannot be read is never dropped in silence", async () => {
  const { notices } = await readDocument(withRtfBody(String.raw`{\rtf1\ansi About 5}`), "mail");
  expect(notices).toEqual([expect.stringContaining("body of the message could not be read")]);
});
