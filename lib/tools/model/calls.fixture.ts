export async function furnish({ app, call }) {
  await call("admin", "connect_model", {
    baseUrl: `${app.url}/v1`,
    model: "private-client",
    apiKey: "77777",
  });
  return {};
}

export const calls = {
  get_model_connection: ["admin", () => ({})],
  connect_model: ["admin", () => ({ baseUrl: "https://models.example/v1", model: "small" })],
  disconnect_model: ["admin", () => ({})],
  check_model: ["admin", () => ({})],
};
