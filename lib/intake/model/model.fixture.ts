import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterFile } from "@/lib/testing/after-file";

/**
 * A local server that speaks the chat completions protocol. `answers` is what it says for each field, unless
 * `respond` takes over the reply.
 */
export async function standInModel() {
  const model = { baseUrl: "", calls: [], answers: {}, respond: null };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    model.calls.push({ path: request.url, authorization: request.headers.authorization, body });
    if (model.respond) return model.respond(response);
    const fields = Object.keys(body.response_format.json_schema.schema.properties);
    const content = JSON.stringify({
      ...Object.fromEntries(fields.map((field) => [field, null])),
      ...model.answers,
    });
    const choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }];
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ id: "1", choices }));
  });
  afterFile(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(model, { baseUrl: `http://127.0.0.1:${server.address().port}/v1` });
}
