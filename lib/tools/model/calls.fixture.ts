export async function furnish({ app, call }) {
  const baseUrl = `${app.url}/v1`;
  await call("admin", "connect_model", { baseUrl, model: "private-client", apiKey: "77777" });
  return { baseUrl };
}

export const calls = {
  get_model_connection: ["admin", () => ({})],
  connect_model: ["admin", ({ baseUrl }) => ({ baseUrl, model: "small" })],
  disconnect_model: ["admin", () => ({})],
  check_model: ["admin", () => ({})],
};
