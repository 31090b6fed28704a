import type { Role } from "../../plugin.ts";

/**
 * A run that compares models has a line-up for each, which gives every role one model. The first line-up's are kept
 * under the role's name, and a later one's under `ROLE#NUMBER`. A role with only one model has it in every line-up.
 */
export type Slot = Role | `${Role}#${number}`;

export const slotOf = (role: Role, number: number): Slot => (number === 1 ? role : `${role}#${number}`);

export const roleOf = (slot: string): Role => slot.replace(/#.*/, "") as Role;

/** The models of one line-up, by plain role. */
export function lineUpOf<T extends object>(bySlot: T, number = 1): T {
  const all = new Map(Object.entries(bySlot));
  const roles = [...all.keys()].filter((slot) => slot === roleOf(slot));
  return Object.fromEntries(roles.map((role) => [role, all.get(`${role}#${number}`) ?? all.get(role)])) as T;
}

/** The roles that have several models. */
export const comparedRoles = (bySlot: object): Role[] =>
  Object.keys(bySlot)
    .filter((slot) => slot.endsWith("#2"))
    .map(roleOf);

export const modelCount = (bySlot: object, role: Role): number =>
  Object.keys(bySlot).filter((slot) => roleOf(slot) === role).length;
