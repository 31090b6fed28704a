import { expect, test } from "vitest";
import { bypassesProxy, proxySetting, proxyUrl } from "./proxy.ts";

test.each([
  ["http://localhost:11434", "", true],
  ["http://127.8.0.1", "", true],
  ["http://[::1]:8080", "", true],
  ["http://0.0.0.0:8000", "", true],
  ["http://llm.localhost", "", true],
  ["http://localhost.example", "", false],
  ["http://127.0.0.1.example", "", false],
  ["https://llm.corp.example", "", false],
  ["https://llm.corp.example", "other.test, CORP.example", true],
  ["https://corp.example", ".corp.example", true],
  ["https://llm.corp.example", "*.corp.example", true],
  ["https://notcorp.example", "corp.example,", false],
  ["https://corp.example", "corp.example:443", true],
  ["https://corp.example", "corp.example:8443", false],
  ["https://corp.example", "a.test,*", true],
  ["http://192.0.2.7", "192.0.2.0/24", true],
  ["http://192.0.2.7", "192.0.2.8,2.7,192.0.2.0/99", false],
  ["http://[2001:db8::1]:81", "[2001:db8::1]:81", true],
  ["http://[2001:db8::1]", "2001:db8::/32", true],
])("%s with NO_PROXY=%s goes direct: %s", (url, NO_PROXY, direct) => {
  expect(bypassesProxy(new URL(url), { NO_PROXY })).toBe(direct);
});

test("each scheme has its variable, lower case first, and an empty one is unset", () => {
  const env = { http_proxy: "a", HTTP_PROXY: "b", https_proxy: "", HTTPS_PROXY: "c" };
  const values = ["http://x.test", "https://x.test"].map((url) => proxySetting(new URL(url), env)?.value);
  expect(values).toEqual(["a", "c"]);
});

test("a proxy needs no scheme", () => {
  expect(proxyUrl({ variable: "HTTP_PROXY", value: "proxy.example:3128" })).toBe("http://proxy.example:3128");
});
