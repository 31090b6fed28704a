import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { unique } from "../core/util/collections.ts";
import { folderWith, skillText } from "../datasets/corpus/fixtures/folders.ts";
import { PIPE } from "../scanner/fixtures/bytes.ts";
import { launch } from "./fixtures/command.ts";

const RECORDER = new URL("fixtures/record-imports.mjs", import.meta.url).href;
const INDEX = new URL("../index.ts", import.meta.url).href;

const HEAVY =
  /\/node_modules\/(@huggingface\/\w+|onnxruntime-\w+|faiss-node|openai|@google\/genai|vega(?:-lite)?|@resvg|pdfkit|bullmq|ioredis)\//;

const skill = (): string => folderWith({ "SKILL.md": skillText("roses"), "a.sh": PIPE, "a.py": "print(1)" });

async function importsOf(args: string[], script?: string) {
  const IMPORTS_FILE = join(folderWith(), "imports");
  const env = { NODE_OPTIONS: `--import ${RECORDER}`, IMPORTS_FILE, SKILLSEC_CACHE_DIR: folderWith() };
  const { stdout } = await launch(args, { env, script });
  const urls = readFileSync(IMPORTS_FILE, "utf8").split("\n");
  return { stdout, heavy: unique(urls.flatMap((url) => HEAVY.exec(url)?.[1] ?? [])) };
}

const BLOCKS_WITH_NONE = { stdout: expect.stringContaining("remote-code"), heavy: [] };

test.each(["text", "sarif"])("scan --format %s loads no model runtime, chart library or queue", async (format) => {
  expect(await importsOf(["scan", skill(), "--since", folderWith(), "--format", format])).toEqual(BLOCKS_WITH_NONE);
});

test("nor does the library's scan", async () => {
  const program = `import { scan } from "${INDEX}"; console.log(JSON.stringify(await scan(process.argv[2])));`;
  expect(await importsOf([skill()], join(folderWith({ "a.mjs": program }), "a.mjs"))).toEqual(BLOCKS_WITH_NONE);
});

test("a command that does load a chart library is seen to", async () => {
  const { heavy } = await importsOf(["report", "results/reference/cisco-skill-scanner", "--out", folderWith()]);
  expect(heavy).toContain("vega");
});
