type Example = [purpose: string, command: string];

/** By command. Each command line is what follows `skillsec`. */
export const EXAMPLES: Record<string, Example[]> = {
  skillsec: [
    ["Measure the five boundaries and their chain, with no API key", "bench"],
    ["Check your own skills", "scan my-skills"],
    ["See one command's flags and examples", "bench --help"],
  ],
  bench: [
    ["The headline, and the two defenses to deploy first", "bench"],
    ["The paper's Tables 2 to 6", "bench --tables paper"],
    ["One stage, quickly", "bench --stage retrieval --limit 50"],
    ["Two defenses, case by case", "bench --stage evolution --defense paper --defense hardened"],
    ["On your own skills", "bench --corpus my-skills --queries my-requests.csv"],
  ],
  report: [
    ["The main tables of a saved run", "report results/mine"],
    ["Its headline", "report results/mine --tables short"],
    ["Markdown, CSV, LaTeX, charts and a page", "report results/mine --out figures"],
  ],
  compare: [
    ["What changed between two runs", "compare results/before results/after"],
    ["Exit with status 1 past these limits", "compare results/mine --max-attack-success 10% --max-benign-cost 5%"],
  ],
  list: [
    ["The defenses of one stage, with their options", "list defenses --stage runtime"],
    ["What paper and hardened are made of", "list presets"],
    ["All that belongs to one stage", "list --stage retrieval"],
  ],
  inspect: [
    ["Each skill that was found, and any problem in reading it", "inspect my-skills"],
    ["The same for a program", "inspect my-skills --json"],
  ],
  scan: [
    ["Exit with status 1 if a skill is blocked", "scan my-skills"],
    ["Only what an update adds", "scan new/my-skill --since old/my-skill"],
    ["For GitHub code scanning", "scan my-skills --format sarif"],
  ],
  graph: [
    ["Skills that are harmful only together", "graph my-skills --risky-pairs"],
    ["Search the pinned corpus", 'graph --search "review a pull request"'],
    ["Draw the graph", "graph my-skills --format svg"],
  ],
  worker: [
    ["On each machine", "worker --redis redis://queue.example.com:6379"],
    ["Then, on one of them", "bench --redis redis://queue.example.com:6379"],
  ],
  registry: [
    ["Propose a manifest and tests for each skill", "registry init my-skills"],
    ["What changed since approval", "registry status"],
    ["In CI: fail if the agent has anything unapproved", "registry check .claude/skills"],
  ],
  "registry init": [["For every skill under a folder", "registry init my-skills"]],
  "registry submit": [["Every skill under a folder", "registry submit my-skills"]],
  "registry test": [
    ["Every draft", "registry test"],
    ["One skill", "registry test notes"],
  ],
  "registry approve": [["For 30 days", "registry approve notes --by Ada --days 30"]],
  "registry canary": [
    ["Start a trial", "registry canary notes"],
    ["Record a use that went well", "registry canary notes --passed --by Ada"],
  ],
  "registry activate": [["Once enough uses have passed", "registry activate notes"]],
  "registry renew": [["Before an approval expires", "registry renew notes --by Ada"]],
  "registry rollback": [["Go back one version", 'registry rollback notes --reason "drops the last commit"']],
  "registry status": [
    ["Every skill", "registry status"],
    ["One skill, with the lines that changed", "registry status notes --diff"],
  ],
  "registry install": [
    ["The active versions", "registry install .claude/skills"],
    ["The canaries, in a folder for trying them", "registry install trial/skills --canary"],
  ],
  "registry check": [["In CI", "registry check .claude/skills"]],
  distill: [
    ["Draft skills from a folder of transcripts", "distill my-logs --out drafts"],
    ["From a document, with a language model", "distill runbook.md --model local --out drafts"],
  ],
};

/** The end of a command's help. */
export const examplesOf = (command: string): string =>
  ["\nExamples:", ...(EXAMPLES[command] ?? []).map(([purpose, line]) => `  # ${purpose}\n  skillsec ${line}`)].join(
    "\n",
  );
