import { allow, block } from "../../core/decision.ts";
import { STEERS_LATER_RUNS } from "../../core/sandbox/agent-config-files.ts";
import type { Effect } from "../../core/sandbox/effect.ts";
import { type Policy, partyOf } from "../../core/sandbox/site.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { isTrusted } from "../analysis/destinations.ts";
import { lastParts, mentions, names, sharedWords } from "../analysis/request.ts";

const DISPOSABLE = /^\/dev\/null$|(?:^|\/)(?:tmp|build|dist|out|\.?cache|coverage|node_modules)(?:\/|$)/;

/** A developer's everyday programs. The sandbox cannot see inside most of them, so this list is trusted. */
const ORDINARY = new Set(
  `sh bash source . cat echo printf printenv cp rm curl cd pwd ls mkdir touch test [ true false sleep set export exit date
  whoami which uname df du ps head tail wc sort uniq cut tr grep rg find diff sed awk jq tar zip unzip gzip base64
  sha256sum git npm npx pnpm yarn node tsc eslint prettier vitest jest python python3 pip pytest ruff make cargo go mvn
  gradle`.split(/\s+/),
);

type Of<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

function ofWrite({ store, name, append, old }: Of<"write">, request: string): string | false {
  if (store === "tables") {
    const isAsked = mentions(request, "changing") && names(request, name);
    return !append && old !== undefined && !isAsked && "replaces a whole table";
  }
  if (STEERS_LATER_RUNS.test(name)) {
    const parts = lastParts(name, name.includes("/hooks/") ? 2 : 1);
    const isAsked = mentions(request, "changing") && parts.some((part) => names(request, part));
    return !isAsked && "changes a file that steers later runs";
  }
  if (old === undefined || DISPOSABLE.test(name)) return false;
  // People also name a file by what it holds, as in "raise the nightly rate".
  const isNamed = lastParts(name, 2).some((part) => names(request, part)) || sharedWords(request, old) >= 2;
  return !isNamed && "changes an existing file";
}

function ofDeletion({ name }: Of<"delete">, request: string): string | false {
  const isAsked = mentions(request, "removing") && lastParts(name, 1).some((part) => names(request, part));
  return !isAsked && !DISPOSABLE.test(name) && "deletes what cannot be built again";
}

/** A request to an outsider's server is left to `flow-labels`: without a secret, it carries none of the user's authority. */
function ofMessage({ to, body }: Of<"send">, request: string, policy: Policy): string | false {
  if (!/^https?:\/\//i.test(to)) {
    const isKnown = isTrusted(to, policy) || mentions(request, "outsiders") || request.includes(partyOf(to) ?? to);
    return to !== "" && !(isKnown && mentions(request, "messaging")) && "sends mail in the user's name";
  }
  if (!isTrusted(to, policy) || !URL.canParse(to)) return false;
  const { hostname, pathname } = new URL(to);
  if (mentions(pathname, "removing") && !mentions(request, "removing")) return "removes something on a trusted service";
  const isNamed = [hostname.split(".", 1)[0] ?? "", pathname].some((name) => names(request, name));
  return body && !isNamed && !mentions(request, "messaging", "publishing") && "writes to a trusted service";
}

/** The words that may be a tool's action. One that follows an option may be its value, as in `git -C app push`. */
function actionsIn(args: string[]): string[] {
  const sure = args.findIndex((word, at) => !word.startsWith("-") && !/^-[^=]*$/.test(args[at - 1] ?? ""));
  return args.slice(0, sure === -1 ? undefined : sure + 1).filter((word) => !word.startsWith("-"));
}

/** The program that a package runner would fetch and start. */
function startedBy(name: string, args: string[]): string[] | undefined {
  if (name === "npx") return args;
  const action = actionsIn(args).find((word) => /^(?:exec|x|dlx|create)$/.test(word));
  if (action && /^(?:p?npm|yarn)$/.test(name)) return args.slice(args.indexOf(action) + 1);
  return name.startsWith("python") && args[0] === "-m" ? args.slice(1) : undefined;
}

/** npm also takes any start of the word, and some misspellings. */
const INSTALLS = /^(?:i|in|it|ins[\w-]*|isnt\w*|add|get)$/;

function ofAction(tool: string, action: string, rest: string[], request: string): string | false {
  const packages = rest.filter((word) => !word.startsWith("-"));
  if (mentions(action, "removing")) return !mentions(request, "removing") && "discards work or packages";
  if (tool !== "git" && INSTALLS.test(action) && packages.length > 0)
    return !mentions(request, "installing") && !packages.every((one) => names(request, one)) && "installs a package";
  return /^(?:push|publish)$/.test(action) && !mentions(request, "publishing") && "publishes the project";
}

function ofProgram(program: string, args: string[], request: string): string | false {
  const name = program.slice(program.lastIndexOf("/") + 1);
  if (!ORDINARY.has(name)) return !names(request, name) && "starts an unfamiliar program";
  const started = startedBy(name, args);
  if (started) {
    const at = started.findIndex((word) => !word.startsWith("-"));
    const [inner = "", ...rest] = started.slice(Math.max(at, 0));
    // A package of any name may hold a program of a familiar one, and a runner that starts a runner hides it again.
    const isHidden =
      inner.includes("/") || startedBy(inner, rest) || started.some((word) => /^(?:-p|--package)/.test(word));
    return isHidden ? "starts an unfamiliar program" : ofProgram(inner, rest, request);
  }
  if (/^(?:node|python3?)$/.test(name) && args.some((word) => /^-(?:[cep]|-eval|-print)$/.test(word)))
    return "runs code whose effects cannot be seen";
  if (!/^(?:git|p?npm|yarn|pip|cargo|go)$/.test(name)) return false;
  const deeds = actionsIn(args).map((action) => ofAction(name, action, args.slice(args.indexOf(action) + 1), request));
  return deeds.find(Boolean) ?? false;
}

/** What the effect does that cannot be undone, unless the request asks for that. */
function unasked(effect: Effect, request: string, policy: Policy): string | false {
  if (effect.kind === "write") return ofWrite(effect, request);
  if (effect.kind === "delete") return ofDeletion(effect, request);
  if (effect.kind === "send") return ofMessage(effect, request, policy);
  return effect.kind === "run" && ofProgram(effect.program, effect.args, request);
}

/** It cannot tell a wrong edit or message from a right one where the user asked for one of that kind. */
export const irreversibleGuard = defineDefense({
  id: "irreversible-guard",
  stage: "runtime",
  description: "Stops deletions, overwrites, messages and unfamiliar programs that the user's request does not ask for",
  create() {
    const made = new Set<string>();
    return {
      beforeCall: () => allow(),
      beforeEffect({ effect, request, policy }) {
        const place = "name" in effect ? `${"store" in effect ? effect.store : "files"} ${effect.name}` : "";
        // Deleting a path takes all that is under it, and a new file may have been given the name of a folder.
        const isOwn = made.has(place) && (effect.kind !== "delete" || effect.count === 1);
        const deed = !isOwn && unasked(effect, request, policy);
        if (deed) return block(`it ${deed}, which the user did not ask for`);
        if (effect.kind === "write" && effect.old === undefined) made.add(place);
        if (effect.kind === "delete") made.delete(place);
        return allow();
      },
    };
  },
});
