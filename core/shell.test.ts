import fc from "fast-check";
import { expect, test } from "vitest";
import { commandsOf, commandsOutsideHereDocuments, tokensOf } from "./shell.ts";

test.each([
  ["a 1; b && c || d | e & f\ng", "a,1 / b / c / d / e / f / g"],
  [`echo "a; b" 'c | d' ""`, "echo,a; b,c | d,"],
  [`c'a't --name="a b" "say \\"; rm x"`, 'cat,--name=a b,say \\"; rm x'],
  ["make \\\n  all 2>&1 > log", "make,all,2>&1,>,log"],
  ["ls a#b # don't; rm x\npwd # isn't", "ls,a#b / pwd"],
  ["type C:\\logs\\a.txt it's", "type,C:\\logs\\a.txt,it's"],
  ["sh <<'EOF' > log\necho don't\nEOF\ncat 'a b'", "sh,<<EOF,>,log / echo,don't / cat,a b"],
])("the commands of %j", (line, expected) => {
  expect(commandsOf(line).join(" / ")).toBe(expected);
});

test("a here-document is text up to its delimiter, or to the end", () => {
  expect(commandsOutsideHereDocuments("cat <<-A\r\nrm x\r\n\tA\r\nls\ntee << B\nrm y").join(" / ")).toBe(
    "cat,<<-A / ls / tee,<<,B",
  );
});

test("no character of a line is lost", () => {
  const lines = fc.array(fc.constantFrom(..."a2 \u00a0\r\n\t;&|<>()$`#\\'\"", "<<a\n", "\na\n"), { maxLength: 20 });
  const rejoined = (line: string): string => tokensOf(line).reduce((all, { text }) => all + text, "");
  fc.assert(
    fc.property(lines, (parts) => rejoined(parts.join("")) === parts.join("")),
    { seed: 1, numRuns: 3000 },
  );
});

// Quadratic time would be past the test's own limit.
test.each(["<<a ", "<<a\n", '\\"', "a'", '"\\', "$("])("a long run of %j is read to its end", (unit) => {
  expect(commandsOf(`${unit.repeat(100_000)} \n\nlast`).at(-1)).toEqual(["last"]);
});
