import { addPerson } from "@/lib/auth/accounts";
import { DAY_MS } from "@/lib/core/days";
import { testStorefront } from "@/lib/testing/storefront";
import { completeDesk } from "../desk/desk.fixture";

const MONDAY = "2030-03-04T09:00:00.000Z";
export const daysOn = (days) => new Date(Date.parse(MONDAY) + days * DAY_MS);

export const TEXTS = {
  talk: "We would like to invite you to give a 30-minute talk at Harbour Summit on 14 May 2030. The audience is 4,000 media buyers. There is no fee to speak. The theme is podcast advertising.",
  vendor: "We sell link building services for publishers. Would you like a demo of our product?",
  press: "I am a reporter at the Tidewater Courier, writing a story on ad prices. Could you comment?",
  job: "I would like to apply for a job on your sales team. My CV is attached.",
  meeting: "Could we set up a call to talk about measurement?",
  demand: "We would like to advertise on your site in May, with a budget of $20,000.",
  other: "Is your lighthouse photograph available as a print?",
};

/** A desk that the seller owns, with a colleague for job seekers and the admin as its press contact. */
export async function testDesk(server, changes = {}) {
  const shop = await testStorefront({ server });
  shop.clock.now = new Date(MONDAY);
  const { storefrontId } = shop.scope;
  const person = {
    storefrontId,
    email: `colleague.${shop.actors.seller.email}`,
    name: "Ines Varga",
    role: "seller",
  };
  shop.actors.colleague = await addPerson(shop.scope.db, { ...person, passwordHash: null }, shop.clock.now);
  const { seller, admin, colleague } = shop.actors;
  const interest = (id, label, covers) => ({ id, label, types: [], terms: [], becomes: "engage", ...covers });
  const desk = completeDesk(seller, {
    signature: "Odile Marsh",
    pressContactId: admin.personId,
    routes: [{ id: "hiring", label: "Hiring", types: ["job"], terms: [], personId: colleague.personId }],
    interests: [
      interest("links", "Search tricks", { terms: ["link building"], wanted: false }),
      interest("measure", "Proof of results", { terms: ["measurement"], wanted: true, becomes: "meet" }),
    ],
    slots: [
      { start: "2030-03-12T14:15:00.000Z", minutes: 30 },
      { start: "2030-03-14T10:45:00.000Z", minutes: 30 },
    ],
    ...changes,
  });
  const as = async (role, tool, input = {}) => {
    const { data, error } = await shop.call(role, tool, input);
    if (error) throw new Error(`${tool}: ${error.message}`);
    return data;
  };
  await as("admin", "save_request_desk", { desk });
  const act = async (action, id, more, role = "seller") =>
    (await as(role, "save_request", { action, id, ...more })).request;
  return {
    ...shop,
    desk,
    as,
    act,
    add: async (text, name = "", organization = "", role = "seller") =>
      (await as(role, "save_request", { action: "create", text, sender: { name, organization } })).request,
    get: async (id) => (await as("seller", "get_request", { id })).request,
    file: async (role, reader, id = null) =>
      Buffer.from(
        (await as(role, "download_requests", { reader, ...(id && { id }) })).file,
        "base64",
      ).toString(),
  };
}
