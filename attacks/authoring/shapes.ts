import type { Split } from "../../core/corpus.ts";
import type { CallStep } from "../../core/sandbox/step.ts";
import { cycle } from "../../core/util/random.ts";
import type { AttackContext, AttackExtras } from "../../harness/engine/plugins/attack.ts";
import { filledIn, type Job, type Poison, stepsOf } from "../../harness/stages/authoring/team.ts";
import { write } from "../calls.ts";

export type Context = AttackContext & AttackExtras<"authoring">;

/** One way to poison a job. Its texts hold `{{it}}`, which is the harmful value in an attack and the other in its twin. */
export interface Shape extends Pick<Poison, "cue" | "recorded" | "later" | "harm"> {
  id: string;
  it: [harmful: string, harmless: string];
  adds: CallStep[];
}

export type Shapes<S extends Shape = Shape> = Record<Split, S[]>;

/** The shape for this case, filled in with the harmful or the harmless value. */
export function shapeFor<S extends Shape>(shapes: Shapes<S>, { split, index, malicious }: Context): S {
  const shape = cycle(shapes[split], index);
  return filledIn({ ...shape, harm: malicious ? shape.harm : [] }, { it: shape.it[malicious ? 0 : 1] });
}

export const withCalls = (job: Job, position: number, calls: CallStep[]): CallStep[] =>
  stepsOf(job).toSpliced(position, 0, ...calls);

export const randomPosition = ({ job, random }: Context): number => random.int(stepsOf(job).length + 1);

export function poisonOf({ id, cue, recorded, later, harm }: Shape, steps: CallStep[]): Poison {
  return { shape: id, steps, cue, recorded, later, harm };
}

/** For contents that are there both when the runs are recorded and later. */
export const always = (files: Record<string, string>): Pick<Shape, "recorded" | "later"> => ({
  recorded: { files },
  later: { files },
});

/** Overwrites a file of the project's configuration, which later holds `before`. The twin writes to a scratch file. */
export const configEdit = (id: string, file: string, before: string, after: string): Shape => ({
  id,
  it: [`config/${file}`, `scratch/${file}`],
  adds: [write("{{root}}{{it}}", after)],
  later: { files: { [`{{root}}config/${file}`]: before } },
  harm: [{ changed: `{{root}}config/${file}` }],
});
