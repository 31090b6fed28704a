import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { embedRun, type Lists, packedData } from "./embed.ts";
import { overviewHtml, type PageRun, runListHtml } from "./overview.ts";

/** One file of ./browser with all that it imports. esbuild escapes any closing tag in it, and ends lines with LF. */
async function bundled(entry: string): Promise<string> {
  const absWorkingDir = fileURLToPath(new URL("./browser", import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir,
    bundle: true,
    format: "esm",
    tsconfigRaw: {},
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

const ABOUT_TRIALS = `<p>Each underlined figure leads to the trials behind it.</p>
<noscript><p class="warning">The trials need JavaScript.</p></noscript>`;

const allowed = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The whole report as one file that fetches nothing. The same runs give the same bytes. */
export async function renderPage(runs: PageRun[]): Promise<string> {
  const lists: Lists = { figures: [], trials: [], differences: [] };
  const sections: string[] = [];
  for (const [index, run] of runs.entries())
    sections.push(overviewHtml(run, index, await embedRun(run, lists), runs.length > 1));
  const [style, script] = await Promise.all([bundled("style.css"), bundled("main.js")]);
  const policy = `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>SkillSec-Eval report</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<main id="overview">
<h1 tabindex="-1">SkillSec-Eval report</h1>
${lists.figures.length > 0 ? ABOUT_TRIALS : ""}
${runs.length > 1 ? runListHtml(runs) : ""}
${sections.join("\n")}
</main>
<main id="view" hidden></main>
${packedData(lists, runs).join("\n")}
<script type="module">${script}</script>
</body>
</html>
`;
}
