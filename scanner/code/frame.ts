import type { Line } from "../rules/hit.ts";
import type { Disk, Effect } from "./effects.ts";
import type { Language } from "./parsers.ts";
import type { Program } from "./program.ts";
import type { Place, Scope, Unit, Value } from "./state.ts";

/** A bundled script that has run: its names, and what it prints. */
export interface Module {
  scope: Scope;
  output: Value;
}

export interface Host {
  disk: Disk;
  record(effect: Effect): void;
  compile(text: string, language: Language): Program;
  /** The bundled script that this file means by a path or a module's name. */
  moduleOf(name: string, from: Unit): Module | undefined;
  /** A sentence that the code prints, and that the agent will therefore read. */
  said(unit: Unit, line: Line): void;
  /** Some of the code here could not be followed. */
  gaveUp(place: Place): void;
}

/** Where the interpreter stands. */
export interface Frame {
  unit: Unit;
  place: Place;
  isCertain: boolean;
  scope: Scope;
  input?: Value;
  returned: Value[];
  printed: Value[];
}

export const isShell = ({ language }: Unit): boolean => language.endsWith("shell");
