import { expect, test } from "vitest";
import { skillsec } from "../fixtures/command.ts";
import { EXAMPLES } from "./examples.ts";

test("every command's help has examples, which use only flags that exist", async () => {
  const commandsOf = async (...parent: string[]) => {
    const { stdout } = await skillsec(...parent, "--help");
    const names = stdout.split("Commands:")[1]?.match(/(?<=^ {2})(?!help|skillsec)[a-z]+/gm) ?? [];
    return names.map((name) => [...parent, name].join(" "));
  };
  const commands = [...(await commandsOf()), ...(await commandsOf("registry"))];
  expect(commands).toEqual(expect.arrayContaining(["bench", "registry approve"]));
  const lines = Object.values(EXAMPLES).flatMap((examples) => examples.map(([, line]) => line));
  const ownerOf = (line: string) => commands.findLast((command) => line.startsWith(command));
  for (const command of commands) {
    const [usage, examples] = (await skillsec(...command.split(" "), "--help")).stdout.split("Examples:");
    expect(examples).toContain(`skillsec ${command} `);
    const flags = lines.filter((line) => ownerOf(line) === command).flatMap((line) => line.match(/--[a-z-]+/g) ?? []);
    for (const flag of flags) expect(usage, command).toContain(`${flag} `);
  }
}, 120_000);
