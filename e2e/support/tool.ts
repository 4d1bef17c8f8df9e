import { expect } from "@playwright/test";
import { demoAccess } from "./server";

/** Calls a tool on the shared server, as the sample's admin unless `person` is given, and expects no error. */
export async function tool(
  name: string,
  input: object,
  person = demoAccess().people.find(({ role }) => role === "admin"),
) {
  const response = await fetch(new URL(`/api/v3/tools/${name}`, demoAccess().adcpUrl), {
    method: "POST",
    headers: { authorization: `Bearer ${person.apiKey}`, "content-type": "application/json" },
    body: JSON.stringify(input),
  });
  const { data, error } = await response.json();
  expect(error).toBeNull();
  return data;
}
