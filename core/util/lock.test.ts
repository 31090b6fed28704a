import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../datasets/corpus/fixtures/folders.ts";
import { range } from "./collections.ts";
import { claimName, lockFolder } from "./lock.ts";

test("a folder has one writer at a time, also within one process", async () => {
  const folder = folderWith();
  const { release } = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow("Another run is writing");
  release();
  (await lockFolder(folder)).release();
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ["a dead process", () => claimName(spawnSync(process.execPath, ["--version"]).pid)],
  ["an earlier process with this one's id", () => claimName(process.pid)],
  ["another machine", () => claimName(process.ppid, "elsewhere")],
])("a lock left by %s is taken over", async (_owner, claim) => {
  const folder = folderWith({ [claim()]: "" });
  (await lockFolder(folder)).release();
  expect(readdirSync(folder)).toEqual([]);
});

test("a writer notices that its lock was taken over", async () => {
  const folder = folderWith();
  const { check } = await lockFolder(folder);
  check();
  rmSync(join(folder, readdirSync(folder).join()));
  expect(check).toThrow("took over");
});

const CONTENDER = `
import { mkdirSync, rmdirSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { claimName, lockFolder } from ${JSON.stringify(new URL("lock.ts", import.meta.url).href)};
const [folder, deadPid] = process.argv.slice(1);
console.log("ready");
await once(process.stdin.resume(), "end");
for (let held = 0; held < 150; ) {
  const lock = await lockFolder(folder).catch(() => undefined);
  if (!lock) continue;
  held++;
  mkdirSync(folder + "/inside");
  lock.check();
  rmdirSync(folder + "/inside");
  writeFileSync(folder + "/" + claimName(Number(deadPid)), "");
  lock.release();
}`;

test("processes that race for a dead one's lock never hold it together", async () => {
  const folder = folderWith();
  const dead = spawnSync(process.execPath, ["--version"]).pid;
  writeFileSync(join(folder, claimName(dead)), "");
  const args = ["--import", "tsx", "--input-type=module", "-e", CONTENDER, folder, String(dead)];
  const children = range(3).map(() => spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] }));
  await Promise.all(children.map(({ stdout }) => once(stdout, "data")));
  for (const { stdin } of children) stdin.end();
  expect(await Promise.all(children.map(async (child) => (await once(child, "exit"))[0]))).toEqual([0, 0, 0]);
});
