import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true, timeout: 2_000 });

/** One call on a kept-alive connection: a POST with a body, a GET without. Anything but 200 is an error. */
export function send(url: string, headers: Record<string, string>, body?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    request(url, { agent, method: body ? "POST" : "GET", headers }, (response) => {
      text(response).then(
        (answer) =>
          response.statusCode === 200
            ? resolve(answer)
            : reject(new Error(`${url}: ${response.statusCode} ${answer.slice(0, 300)}`)),
        reject,
      );
    })
      .on("error", reject)
      .end(body);
  });
}

export function asBearer(token: string): Record<string, string> {
  return {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
}
