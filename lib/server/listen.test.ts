import { expect, it, onTestFinished, vi } from "vitest";
import { listen } from "./listen";

it("answers 503 until it is opened, and 500 when a handler throws", async () => {
  const listener = await listen("127.0.0.1", 0);
  onTestFinished(listener.close);
  const early = await fetch(`${listener.localUrl}/api/health`);
  expect([early.status, early.headers.get("retry-after")]).toEqual([503, "2"]);

  const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  listener.open(() => Promise.reject(new Error("broken")));
  expect((await fetch(listener.localUrl)).status).toBe(500);
  expect(log).toHaveBeenCalledOnce();
});

it("finishes a request that is under way when it closes", async () => {
  const listener = await listen("127.0.0.1", 0);
  let closed;
  listener.open((_request, response) => {
    closed = listener.close();
    setTimeout(() => response.end("finished"), 100);
  });
  expect(await (await fetch(listener.localUrl)).text()).toBe("finished");
  await closed;
});
