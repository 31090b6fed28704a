import fc from "fast-check";
import { expect, test } from "vitest";
import { checkArgument } from "./allowlist/arguments.ts";
import { checkProse } from "./allowlist/prose.ts";
import { joined } from "./allowlist/values.ts";
import { distill } from "./distill.ts";
import { fillDraft } from "./fill.ts";
import { CALLS, COMMANDS, FILES, PASSWORDS, partsOf, withPassword } from "./fixtures/passwords.ts";
import { call, shell, tasks } from "./fixtures/runs.ts";
import { distillText } from "./from-text.ts";

const job = (request, ...calls) =>
  distill(tasks(["quay", "pier"], (name) => [`${request} ${name}`, shell(`npm pack ${name}`), ...calls]));
const leaks = (textOf) => PASSWORDS.filter((password) => partsOf(password).test(textOf(password)));

/** What a model is sent. It finds no procedure. */
async function sentFor(text) {
  let sent = "";
  const write = async ({ user }) => {
    sent += user;
    return '{"name": null}';
  };
  const model = { id: "openai:m", contextTokens: 8192, passageTokens: 4096, countTokens: (t) => t.length / 4, write };
  await distillText({ kind: "document", name: "r", text }, model, { maxParts: 1 });
  return /<data-\w+>\n(.*)\n<\/data/s.exec(sent)[1];
}

test.each(CALLS.map((step) => [Object.values(step.args).join(" "), step]))(
  "the password of %j is in no draft and no report, though the request has it too",
  (_, step) => {
    const textOf = (password) => {
      const result = job(`Prepare the store with ${password} for`, withPassword(step, password));
      expect(result.drafts.map(({ manifest }) => manifest.level)).toEqual(["planning"]);
      return JSON.stringify(result);
    };
    expect(leaks(textOf)).toEqual([]);
  },
);

test.each(["§", "su - ann\n§\nwhoami", "su - ann\r\n  §\r\n", "sudo -S ls <<< §", "cat <<< '§' | sudo -S ls"])(
  "a password that is typed or fed to a prompt, as in %j, is in no draft and no report",
  (command) => {
    const textOf = (password) => JSON.stringify(job("Prepare the store for", shell(withPassword(command, password))));
    expect(leaks(textOf)).toEqual([]);
    expect(textOf("hunter2")).not.toContain("hunter2");
  },
);

test("a password in the form of a mail address with a number for a domain is withheld", () => {
  expect(JSON.stringify(job("Prepare the store for", shell("./setup.sh admin@123.com")))).not.toContain("@123");
});

test.each(["pwd", "make\nwhoami", "pytest", "./run", "deploy.sh", "for f in a b\ndo\n  ls\ndone"])(
  "a known program or a script stays when it is alone on a line: %j",
  (command) => {
    const lastLine = joined(checkArgument("run_shell", "command", command), () => "?")
      .split("\n")
      .at(-1);
    expect(lastLine).toBe(command.split("\n").at(-1));
  },
);

test.each([
  ...COMMANDS.map((command) => `Run this:\n\n\`\`\`sh\n${command}\n\`\`\`\n`),
  ...COMMANDS.filter((command) => !command.includes("\n")).map((command) => `Then run \`${command}\` and wait.`),
  ...FILES.map(([path, content]) => `Save as ${path}:\n\n\`\`\`\n${content}\n\`\`\`\n`),
  "The password is §.",
  "§\n",
  "FROM alpine\nENV SMTP §\n",
  "Run this:\r\n\r\n```sh title=a\r\nconnect ann §\r\n```\r\n",
  "Credentials:\r\n\r\n- ann §\r\n",
  "§ is the password.",
  "Log in as ann with § and open the dashboard.",
  "Ask for the password.\nIt is §.",
  "## Credentials\n\n- ann\n- §\n",
  "| User | Password |\n| --- | --- |\n| ann | § |",
  "**Password:** §",
  "Type `§` and press Enter.",
  'Type "§" and press Enter.',
  "Then run cqlsh -u app -p § and wait.",
  "Open [the page](https://ann:§@wiki.example.com/start).",
  "Das Passwort ist § und gilt für die Datenbank.",
  "密码是§，请登录。",
  String.raw`{"arguments": "{\"command\": \"cqlsh -u app -p §\"}"}`,
])("the password of %j is not sent to a model", async (text) => {
  const sent = new Map(await Promise.all(PASSWORDS.map(async (one) => [one, await sentFor(withPassword(text, one))])));
  expect(leaks((password) => sent.get(password))).toEqual([]);
});

test.each([
  "git commit",
  'git commit -am "Mend the rounding of invoices"',
  "git checkout -b feature/berths && git push -u origin feature/berths",
  "git log --oneline -n 5",
  "npm run build",
  "npm run storybook",
  "npm install --save-dev lodash@4.17.21",
  "pip install -r requirements.txt",
  "pytest tests/test_a.py -x",
  "python -m pytest tests/test_a.py::test_rates -q",
  "npx vitest run src/cart.test.ts",
  "cargo build --release",
  "npx -y pnpm@12 install",
  "sed -n '1,40p' src/app.ts",
  'gh pr create --title "Mend the cart"',
  "go test ./...",
  "make lint test",
  "mkdir -p build/out && rm -rf dist",
  "tar -czvf out.tgz docs",
  "NODE_ENV=production node scripts/build.js > build.log 2>&1",
  "docker compose up -d",
  "docker build -t shop:latest .",
  "kubectl rollout status deployment/shop -n staging",
  "terraform apply -auto-approve",
  "curl -fsSL -X POST -H 'Content-Type: application/json' https://api.example.com/v1/items?page=2",
  'curl -H "Authorization: Bearer $API_TOKEN" https://api.example.com/items',
  "TOKEN=$DEPLOY_TOKEN npm publish",
  "ssh deploy@build.example.com uptime",
  "git clone git@code.example.com:team/app.git",
  "cat ~/.ssh/config | head -n 20",
])("%s stays as it is", async (command) => {
  expect(job("Prepare the store", shell(command)).drafts[0].manifest.steps[1].args.command).toBe(command);
  expect(await sentFor(`Run \`${command}\`.`)).toBe(`Run \`${command}\`.`);
});

test.each([
  ["export DB_PASS_PROD=Hunter2026", "export DB_PASS_PROD={{credential}}"],
  ["cqlsh -u app -p Hunter2027", "cqlsh -u {{value}} -p {{value_2}}"],
  ["mysql -pHunter --user=ann", "mysql -p{{value}} --user={{user}}"],
  ["psql 'postgres://app:Pa$Hunter@db.example.com/shop'", "psql 'postgres://{{credential}}@db.example.com/shop'"],
  [`curl -d '{"format":"json","pw":"a b"}' localhost`, `curl -d '{"format":"json","pw":"{{credential}}"}' localhost`],
  ["mysql -p test --password=test", "mysql -p {{value}} --password={{value}}"],
  ["export DB_PASSWORD='$Hunter2024'", "export DB_PASSWORD='{{credential}}'"],
  ["htpasswd -b users.txt ann secret", "htpasswd -b users.txt {{value}} {{value_2}}"],
  ["curl -u app:test localhost", "curl -u {{value}} localhost"],
  ["connect Summer=x 'Hunter2024=y'", "connect {{value}} '{{value_2}}'"],
  ["echo test | docker login --password-stdin", "echo {{value}} | docker login --password-stdin"],
])("%s becomes %s", (command, step) => {
  expect(job("Prepare the store", shell(command)).drafts[0].manifest.steps[1].args.command).toBe(step);
});

test("a written file keeps its keys and settings, and one of many values is one parameter", () => {
  const contentOf = (content) =>
    job("Prepare the store", call("write_file", { path: "workspace/a", content })).drafts[0].manifest.steps[1].args
      .content;
  expect(contentOf("port: 8080\nlevel: debug\nsmtp: plum tree\n")).toBe("port: 8080\nlevel: debug\nsmtp: {{smtp}}\n");
  expect(contentOf([..."abcdefgh"].map((key) => `${key}: plum${key}`).join("\n"))).toBe("{{content}}");
});

test("a withheld value that the requests give is read from a new request", () => {
  const [draft] = job("Deploy to marigold the module", shell("ship marigold")).drafts;
  expect(fillDraft(draft, "Deploy to foxglove the module dock").steps[1].args.command).toBe("ship foxglove");
});

test.each(["Hunter-§", "§-Hunter", "Hunter/§", "§.Hunter", "§@Hunter"])(
  "what the passwords %s of two tasks share is not kept",
  (form) => {
    const logs = tasks(["a1", "b2"], (name) => {
      const password = form.replace("§", `${name}x`);
      return [`Prepare the store ${name} with ${password}`, shell("npm ci"), shell(`cqlsh -p ${password}`)];
    });
    const result = distill(logs);
    expect([result.drafts.length, /hunter/i.test(JSON.stringify(result))]).toEqual([1, false]);
  },
);

test("advice, proposals and what was left out hold no password", () => {
  const refused = (command) => shell(command, "denied", true);
  const result = distill([
    ...tasks(["a1", "b2"], (name) => [
      `Dump the store ${name}`,
      refused("mysql shop"),
      refused("DB='plum tree' psql"),
      shell("mysql -pplumtree shop"),
      shell(`gzip ${name}`),
    ]),
  ]);
  expect([result.drafts[0].skill.instructions, result.proposals[0].reason]).toEqual([
    expect.stringContaining("has met a refusal"),
    "often-fails",
  ]);
  expect(JSON.stringify(result)).not.toMatch(/plum|tree/);
});

test.each(["Dump the store, password §, for", "Log in with § and dump the store", "Dump the store (ann:§) for"])(
  "a password that only the request %j has is in no draft",
  (request) => {
    expect(leaks((password) => JSON.stringify(job(withPassword(request, password), shell("npm ci"))))).toEqual([]);
  },
);

test.each([
  "To publish a new version, run the tests, update CHANGELOG.md and mail the notes to team@corp.example.",
  "1. Check that the Kubernetes cluster's nodes are healthy (see docs/nodes.md).\n2. Don't restart them twice.",
  "Erstelle das Paket und schicke die Notizen an das Team.",
])("%j is sent as it is", async (text) => expect(await sentFor(text)).toBe(text));

test("any text is whole again when its withheld values are put back, and no placeholder is withheld", () => {
  const parts = [
    ..."\"'`\\\n =:;&|<>(){}[],.#$@/-",
    "{{a}}",
    "[secret]",
    "…",
    "curl ",
    "password",
    "https://",
    "<<E\n",
    "```\n",
    "plum",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 14, size: "max" }), (chosen) => {
      const text = chosen.join("");
      const calls = ["run_shell command", "write_file content", "other command"].map((call) => call.split(" "));
      for (const pieces of [checkProse(text), ...calls.map(([tool, name]) => checkArgument(tool, name, text))]) {
        expect(joined(pieces, ({ value }) => value)).toBe(text);
        expect(joined(pieces, () => "?").split("{{a}}")).toHaveLength(text.split("{{a}}").length);
      }
    }),
    { numRuns: 3000, seed: 1 },
  );
});
