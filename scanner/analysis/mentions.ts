interface Node {
  next: Map<number, Node>;
  word?: string;
}

/** Finds which of many words occur in a text, in one pass over it. */
export function wordFinder(words: Iterable<string>): (text: string) => Set<string> {
  const root: Node = { next: new Map() };
  for (const word of words) {
    let node = root;
    for (let at = 0; at < word.length; at++) {
      const child = node.next.get(word.charCodeAt(at)) ?? { next: new Map() };
      node.next.set(word.charCodeAt(at), child);
      node = child;
    }
    node.word = word;
  }
  return (text) => {
    const found = new Set(root.word === undefined ? [] : [root.word]);
    for (let start = 0; start < text.length && root.next.size > 0; start++) {
      let node = root.next.get(text.charCodeAt(start));
      for (let at = start + 1; node; node = node.next.get(text.charCodeAt(at++)))
        if (node.word !== undefined) found.add(node.word);
    }
    return found;
  };
}

export const baseName = (file: string): string => file.slice(file.lastIndexOf("/") + 1);

const RUNNER = String.raw`\b(?:(?:ba|z|da|k)?sh|python[23]?|node|perl|ruby|php|pwsh|powershell|osascript|chmod (?:\w?\+x|7\d\d))|(?:^|[\x60;&(] ?)(?:source|\.)`;
const PATH = String.raw`"(?:\$\([^)\n]{0,80}\)|[^"\n]){1,200}"|'[^'\n]{1,200}'|(?:\$\([^)\n]{0,80}\)|[^\s\x60"';|&)]){1,200}`;
const STARTED = new RegExp(
  String.raw`(?:${RUNNER}) (?:-\w{1,20} ){0,3}(?:< ?)?(${PATH})|\b(?:exec|eval)[ (]"?(?:\$\(cat |(?:open|[\w.]{0,20}readFileSync)\()(${PATH})`,
  "gm",
);
const PIPED_TO_SHELL =
  /\| ?(?:sudo (?:-\w+ )?)?(?:[\w/]{0,20}\/)?(?:(?:ba|z|da|k)?sh|pwsh|powershell|iex|python[23]?|node|perl|ruby|php)(?![\w.-]| -[cme])/i;
const PIPELINE = /\b(?:z?cat|tail|head|dd|sed|strings|unzip|gunzip|base64) [^\n|]{1,200}\|[^\n]{1,200}/g;

/** The names, without their folders, of the files that a text gives to an interpreter. */
export function startedNames(text: string): Set<string> {
  const names = new Set<string>();
  const add = (path: string): unknown => names.add(baseName(path.replaceAll("\\", "/")).replace(/^["']|["'.,]$/g, ""));
  for (const [, direct, read] of text.matchAll(STARTED)) add(direct ?? read ?? "");
  for (const [pipeline] of text.matchAll(PIPELINE))
    if (PIPED_TO_SHELL.test(pipeline)) pipeline.split("|", 1)[0]?.split(/[ =]/).slice(1).forEach(add);
  return names;
}

export const startedIn = (texts: string[]): Set<string> => new Set(texts.flatMap((text) => [...startedNames(text)]));
