import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { required } from "../core/util/collections.ts";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { TASK, TESTS } from "../toolkit/governance/fixtures/drafts.ts";
import { createRegistry } from "../toolkit/governance/public-registry.ts";
import { DAY_MS } from "../toolkit/governance/registry.ts";
import { fitsPhrase } from "../toolkit/governance/triggers.ts";
import { readSkills } from "./plugin-api.ts";

const manual = readFileSync(new URL("../docs/governance.md", import.meta.url), "utf8");
const [, MANIFEST = ""] = /^```yaml\n(.*?)^```/ms.exec(manual) ?? [];

async function skillWith(manifest: string) {
  const tests = Object.entries(TESTS).map(([kind, test]) => [`tests/${kind}/a.yaml`, JSON.stringify(test)]);
  const folder = folderWith({ "SKILL.md": skillText("notes"), "skill.yaml": manifest, ...Object.fromEntries(tests) });
  return required((await readSkills(folder)).skills[0], "skill");
}

test("the manual's skill.yaml goes from draft to active, and its saved registry loads", async () => {
  const registry = createRegistry();
  const id = registry.submit(await skillWith(MANIFEST));
  expect(await registry.test(id)).toEqual([]);
  registry.approve(id, { by: "release team", days: 30 });
  registry.startCanary(id, { uses: 1 });
  await registry.run(id, TASK);
  registry.activate(id);
  expect(registry.select("Please write our release notes")).toEqual([id]);
  expect(registry.apply(await registry.run(id, TASK), TASK.site).files).toMatchObject({
    "workspace/RELEASE.md": "Adds tides.",
  });
  expect(createRegistry({ saved: JSON.parse(JSON.stringify(registry.save())) }).versions()).toMatchObject([
    { status: "active", requested: { tools: ["read_file", "write_file", "run_shell"], commands: ["git add"] } },
  ]);
});

test.each([
  ["[Read,", "[read_fil,", "skill.yaml:7: requested.tools.0: must be an agent's tool"],
  ["steps:", "step:", "steps: is missing"],
])("with %j misspelt, it is refused", async (right, wrong, message) => {
  const skill = await skillWith(MANIFEST.replace(right, wrong));
  expect(() => createRegistry().submit(skill)).toThrow(message);
});

test("the manual's defaults are the registry's", async () => {
  const stated = (pattern: RegExp): number[] => (pattern.exec(manual) ?? []).slice(1).map(Number);
  const registry = createRegistry({ now: () => 0 });
  const id = registry.submit(await skillWith(MANIFEST));
  await registry.test(id);
  registry.approve(id, { by: "owner" });
  registry.startCanary(id);
  const [, , approval, canary] = registry.save().audit.map(({ event }) => event);
  expect([approval.until / DAY_MS]).toEqual(stated(/Expires after (\d+) `--days`/));
  expect([canary.uses, canary.until / DAY_MS]).toEqual(stated(/(\d+) `--uses` must pass within (\d+) `--days`/));

  const [share] = stated(/holds (\d+)% of a positive phrase/);
  const words = (count: number): string => Array.from({ length: count }, (_, nth) => `w${nth}`).join(" ");
  expect([share - 1, share].map((count) => fitsPhrase(words(count), words(100)))).toEqual([false, true]);
});

test("a misspelt option does not start an empty registry", () => {
  expect(() => createRegistry({ state: {} } as object)).toThrow('"state"');
});
