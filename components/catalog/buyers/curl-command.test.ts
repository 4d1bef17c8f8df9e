import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { curlCommand } from "./curl-command";

test("a shell hands curl the request unchanged, whatever the bundle is called", () => {
  const request = JSON.stringify({ brief: 'Editor\'s "picks" from $5, `live` \\ café!' });
  const command = curlCommand({ adcpUrl: "https://shop.example/api/adcp/shop", request }, "dib_token");
  const printed = execFileSync("sh", ["-c", `curl() { printf '%s\\n' "$@"; }\n${command}`], {
    encoding: "utf8",
  });
  expect(printed.trimEnd().split("\n").slice(-2)).toEqual(["-d", request]);
});
