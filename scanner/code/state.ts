import type { Snippet } from "../rules/hit.ts";
import type { Language } from "./parsers.ts";
import type { Expression } from "./syntax.ts";

export interface Place {
  file: string;
  line: number;
  text: string;
}

export type TaintKind =
  | "key-store"
  | "environment"
  | "secret-file"
  | "secret"
  | "records"
  | "machine"
  | "surveillance"
  | "user-files"
  | "file"
  | "remote"
  | "connection"
  | "decoded"
  | "encrypted"
  | "shell"
  /** A limit dropped some of what the value may hold. The taint's name is a `Loss`. */
  | "lost";

export type Loss = "texts" | "secrets" | "replies" | "ending";

/** Where part of a value came from. */
export interface Taint {
  kind: TaintKind;
  /** The variable, path or address. */
  name: string;
  /** The source, then the statements that passed it on. */
  trace: Place[];
  /** A token in an Authorization header authenticates the request; in the body it is being sent out. */
  isCredential?: boolean;
}

/** What is known of a value without running the code. */
export interface Value {
  /** The texts that it may be. Never empty. */
  texts: string[];
  taints: Taint[];
  /** The library name that it was reached by, in lower case, as in `requests.session`. */
  symbol?: string;
  items?: Value[];
  fields?: Map<string, Value>;
  closure?: Closure;
  /** The file or address that an open handle or a client stands for. */
  target?: Value;
  /** The statements that passed this list or record on, with all that it holds. */
  via?: Place[];
}

export interface Scope {
  names: Map<string, Value>;
  parent?: Scope;
  /** A block's scope, within that of a function or a file. */
  isBlock?: boolean;
  /** Names that Python's `global` gave to the file. */
  globals?: Set<string>;
}

/** The code of one file. Its snippets share their names, as the blocks of a page do. */
export interface Code {
  file: string;
  snippets: Snippet[];
  /** It is a script of its own, which a reader of SKILL.md does not see. */
  isScript: boolean;
}

/** The text that the running code is from. */
export interface Unit extends Pick<Snippet, "stance" | "evidence"> {
  code: Code;
  language: Language;
  /** Nothing said that it is code, or it does not parse. */
  isGuessed: boolean;
  /** The file's line for the text's first. */
  line: number;
  /** Where all of it stands, if its own lines are not the file's. */
  place?: Place;
  /** What the unknown parts of a text that was built at run time hold. */
  hole?: Value;
}

export interface Closure {
  code: Extract<Expression, { is: "function" }>;
  scope: Scope;
  unit: Unit;
  /** A class is its constructor, and calling it makes an object with its fields. */
  isClass?: boolean;
}
