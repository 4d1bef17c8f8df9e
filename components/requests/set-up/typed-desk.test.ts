import { expect, test } from "vitest";
import { checkDesk } from "@/lib/requests/set-up/check-desk";
import { completeDesk } from "@/lib/tools/desk/desk.fixture";
import { deskArgument, typedDesk } from "./typed-desk";

test("a desk that is shown and saved untouched is the same desk", () => {
  const desk = completeDesk(
    { personId: "p", name: "Ines" },
    {
      timeZone: "Asia/Kolkata",
      costLimit: { amount: "100.000", currency: "KWD" },
      knownSenders: ["Marsh, Pell & Co"],
      vetoes: ["fit"],
      ownCriteria: [
        { label: "Place", favours: ["Leeds"], against: [], weight: 2, veto: true, question: null },
      ],
      interests: [
        { id: "a", label: "Audio", types: ["talk", "podcast"], terms: [], wanted: true, becomes: "meet" },
        { id: "b", label: "Links", types: [], terms: ["guest post"], wanted: false, becomes: "engage" },
      ],
      routes: [{ id: "c", label: "Jobs", types: ["job"], terms: [], personId: "p" }],
      slots: [{ start: "2027-03-01T18:30:00.000Z", minutes: 30 }],
      platformNotes: [{ platform: "A", text: "B", establishedBy: "C", establishedOn: "2026-01-01" }],
    },
  );
  const team = [{ id: "p", name: "Ines", sells: true }];
  expect(checkDesk(deskArgument(typedDesk(desk)), team, new Date("2027-01-01"))).toEqual(desk);
});
