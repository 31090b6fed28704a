import { withoutHome } from "../private.ts";
import { isFolderArgument } from "../tool-names.ts";

const PROJECT =
  /^((?:[A-Za-z]:)?(?:[\\/](?:home|Users)[\\/][^\\/]+|\/root)(?:[\\/][^\\/.][^\\/]*){1,6}?)[\\/](?:(?:src|tests?|docs)[\\/]|README|CHANGELOG|package\.json|pyproject\.toml)/;

/** For a log that gives no `cwd`: the one that the agent was told, or met a project's usual files in, or first worked in. */
export function guessedFolder(told: string, args: [name: string, value: string][]): string | undefined {
  const worked = args.find(([name]) => isFolderArgument(name))?.[1] ?? "";
  return (
    /<cwd>([^<\n]{1,500})<\/cwd>/.exec(told)?.[1] ??
    args.map(([, value]) => PROJECT.exec(value.slice(0, 500))?.[1]).find(Boolean) ??
    (/^~[\\/][^.]/.test(withoutHome(worked)) ? worked : undefined)
  );
}

/** Makes the paths of a text relative to the project's folder. A home is none, or `~/.ssh` would pass for a project's file. */
export function relativeTo(folder = ""): (text: string) => string {
  const root = folder.replace(/[\\/]+$/, "");
  if (!/[\\/]/.test(root) || withoutHome(root) === "~") return (text) => text;
  const spelled = root
    .split(/[\\/]/)
    .map((name) => name.replace(/[$^*+?.()[\]{}|]/g, "\\$&"))
    .join(String.raw`[\\/]`);
  const path = new RegExp(
    String.raw`(?<![\p{L}\p{N}_.~/-])${spelled}(?:([\\/])(?=[^\s"'])|[\\/]?(?![\p{L}\p{N}_-]|\.\w))`,
    "gu",
  );
  return (text) => text.replace(path, (_, inside?: string) => (inside ? "" : "."));
}
