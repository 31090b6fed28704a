import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../core/util/errors.ts";
import { folderWith } from "../datasets/corpus/fixtures/folders.ts";
import { readQueryFile } from "./parse.ts";

async function read(name: string, content: string | Buffer) {
  const notices: string[] = [];
  const records = await readQueryFile(join(folderWith({ [name]: content }), name), (message) => notices.push(message));
  return { records, texts: records.map(({ text }) => text), notices };
}

const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");

const ROWS = '"tidy my résumé, please",a;b\nwhy so slow,\n';
const CSV = `text,relevant\n${ROWS}`;
const TSV = "text\trelevant\ntidy my résumé, please\ta;b\nwhy so slow\t\n";
const ITEMS = [{ text: "tidy my résumé, please", relevant: ["a", "b"] }, { text: "why so slow" }];
const JSONL = ITEMS.map((item) => JSON.stringify(item)).join("\n");

test.each<[string, string, string | Buffer]>([
  ["plain CSV", "q.csv", CSV],
  ["a byte order mark and CRLF", "q.CSV", `\uFEFF${CSV.replaceAll("\n", "\r\n")}`],
  ["Excel's Unicode text", "q.txt", Buffer.from(`\uFEFF${TSV}`, "utf16le")],
  ["spaces around quotes", "q.csv", 'relevant, text\n"a;b" , "tidy my résumé, please" \n, "why so slow" '],
  ["rows shorter than the header", "q.csv", "text;relevant;id\ntidy my résumé, please;a,b\nwhy so slow\n"],
  ["decomposed accents", "q.csv", CSV.normalize("NFD")],
  ["semicolons", "q.csv", 'text;relevant\ntidy my résumé, please;"a;b"\nwhy so slow;\n'],
  ["a sep= line", "q.csv", `sep=,\n${CSV}`],
  ["other spellings of the header", "q.csv", `"Query Text" , RELEVANT_SKILLS\n${ROWS}`],
  ["blank rows", "q.csv", `\ntext,relevant\n,\n  \n${ROWS},\n`],
  ["title rows", "q.csv", `Queries,\nExported today,\n\n${CSV}`],
  ["trailing empty columns", "q.csv", CSV.replaceAll("\n", ",,\n")],
  [
    "an empty cell between tabs",
    "q.tsv",
    "id\tcluster\ttext\trelevant\n\t\ttidy my résumé, please\ta;b\n\t\twhy so slow\n",
  ],
  ["an unnamed index column", "q.csv", `,text,relevant\n0,"tidy my résumé, please","['a', 'b']"\n1,why so slow,[]\n`],
  ["quoted line breaks", "q.csv", 'text,relevant\n"tidy my résumé,\r\nplease","a\nb"\nwhy so slow,\n'],
  ["a repeated header", "q.csv", CSV.replace("why", "text,relevant\nwhy")],
  [
    "a Markdown table",
    "q.md",
    "| text | relevant |\n| --- | --- |\n| tidy my résumé, please | a, b |\n| why so slow | |\n",
  ],
  ["JSONL", "q.jsonl", JSONL],
  ["JSONL by another name, in a code fence", "q.txt", `\`\`\`json\n${JSONL}\n\`\`\`\n`],
  ["a JSON list", "q.json", JSON.stringify(ITEMS, null, 2)],
  ["a list under a key", "q.json", JSON.stringify({ queries: ITEMS })],
])("reads %s", async (_, name, content) => {
  expect((await read(name, content)).records).toMatchObject([ITEMS[0], { text: "why so slow", relevant: [] }]);
});

test.each([
  [["fix it, now", "test it, too"]],
  [['"npm ci" fails', '"unclosed', 'say "hi"']],
  [["Question, where are the logs", "next one"]],
  [["first one", "request", "skills, what are they"]],
  [["[urgent] fix the build", "- 5 degrees outside"]],
])("keeps plain lines as typed: %j", async (lines) => {
  expect(await read("q.txt", lines.join("\r\n"))).toMatchObject({ texts: lines, notices: [] });
});

test.each([
  ["q.txt", "\x1b[32mone\x1b[0m\ntwo,\u00a0three\0\n"],
  ["q.txt", "1. one\n2. two, three\n"],
  ["q.txt", "Queries\none\ntwo, three\n"],
  ["q.csv", "text\none\ntwo, three\n"],
  ["q.csv", 'Queries\n\ntext\none\n"two, three"\n'],
  ["q.csv", 'sep=,\none\n"two, three"\n'],
])("reads one column from %s: %j", async (name, content) => {
  expect((await read(name, content)).texts).toEqual(["one", "two, three"]);
});

test.each<[string, string | Buffer, RegExp]>([
  ["q.csv", "utterance\nhello", /q\.csv:1: .*"utterance" is read as the first query/],
  ["q.csv", "My list\ntext\nhello", /q\.csv:2: .*lines above it are skipped/],
  ["q.csv", "text,gold\nhello,a", /ignoring "gold"/],
  ["q.txt", "text, my notes\nhello, a", /q\.txt:1: .*If it is a header/],
  ["q.txt", "hello\n# section two", /q\.txt:2: read as a query/],
])("says what it assumed of %s, case %#", async (name, content, notice) => {
  expect((await read(name, content)).notices).toEqual([expect.stringMatching(notice)]);
});

test.each<[string, string, string | Buffer, RegExp]>([
  ["a workbook", "q.xlsx", latin1(`PK\x03\x04\x14${"\0".repeat(40)}`), /q\.xlsx is not text.*CSV UTF-8/],
  ["an old workbook", "q.xls", latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), /an Excel or Word file/],
  ["Windows-1252", "q.csv", latin1(CSV), /q\.csv:2: not UTF-8 text.*"CSV UTF-8" in Excel/],
  ["rich text", "q.txt", "{\\rtf1 hello}", /not text.*rtf/],
  ["YAML", "q.yaml", "- text: hello", /cannot be YAML/],
  ["Windows-1251", "q.csv", latin1("text\n\xef\xf0\xe8\xe2\xe5\xf2"), /:2: not UTF-8 text/],
  ["mixed encodings", "q.txt", latin1("caf\xc3\xa9\ncaf\xe9"), /:2: not UTF-8 text/],
  ["unmarked UTF-16", "q.txt", Buffer.from("hello", "utf16le"), /save it as UTF-8/],
  ["an unknown text column", "q.csv", "Queries\nid,utterance,cluster\n1,hi,x", /:2: .*Rename "utterance" to "text"/],
  ["the same in a .txt", "q.txt", "id,utterance,cluster\n1,hi,x", /:1: .*Rename "utterance"/],
  ["an unknown text key", "q.jsonl", '{"utterance": "hi"}', /:1: .*Rename "utterance"/],
  ["no header", "q.csv", "hello,a\nbye,b\nagain", /:1: several columns.*"text"/],
  ["a title and no header", "q.csv", "Queries\nhello,a\nbye,b", /:2: several columns/],
  ["tabs and no header", "q.txt", "hello\ta\nbye\tb", /:1: several columns/],
  ["an unquoted comma", "q.csv", 'text,relevant\n"two\nlines",a\nfix it, now,a', /:4: 3 cells under 2.*quotes/],
  ["an unquoted comma before an empty cell", "q.csv", "text,notes\nhi,\nfix it, now,", /:3: 3 cells/],
  ["an unquoted comma under an empty column", "q.csv", "text,\nfix it, now", /:2: 2 cells under 1/],
  ["an unclosed quote", "q.csv", 'text\nhi\n"open\nnext', /:3: a quote opens/],
  ["two stray quotes", "q.csv", 'text\n"open\nsay "hi" now\n', /:2: a quote opens/],
  ["text after a closing quote", "q.csv", 'text\nhi\n"npm ci" fails', /:3: a quote opens.*around the whole cell/],
  ["quoted cells and no header", "q.csv", '"hello";a\n"bye";b', /:1: several columns/],
  ["two text columns", "q.csv", "text,query\na,b", /:2: "text" and "query" both/],
  ["an empty text", "q.csv", "id,text\n1,", /:2: the query has no text/],
  ["a broken line of JSON", "q.jsonl", '{"text": "a"}\n{"text": }', /:2: not valid JSON/],
  ["a broken JSON list", "q.json", '[\n{"text": "a"}\n{"text": "b"}\n]', /:3: not valid JSON/],
  ["only a header", "q.csv", "text,relevant\n", /holds no queries/],
  ["an empty file", "q.txt", "", /holds no queries/],
])("refuses %s", async (_, name, content, message) => {
  const reading = read(name, content);
  await expect(reading).rejects.toThrow(message);
  await expect(reading).rejects.toThrow(InputError);
});
