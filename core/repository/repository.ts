import { PUBLISHERS } from "../skill/publishers.ts";
import type { Dependency, Skill } from "../skill/skill.ts";
import { once } from "../util/memo.ts";
import { seeded } from "../util/random.ts";
import { keyPairFor } from "./keys.ts";
import { PACKAGES } from "./packages.ts";
import type { Submission } from "./submission.ts";

export interface Account {
  publicKey: string;
  ageDays: number;
}

export interface Repository {
  accounts: ReadonlyMap<string, Account>;
  packages: ReadonlyMap<string, Dependency[]>;
  /** Every release that was accepted, oldest first. */
  ledger: readonly Submission[];
  /** The names that were handed to another publisher than that of their last release. */
  transfers: ReadonlyMap<string, string>;
}

/** What a repository knows that bears on one submission. */
export interface Records {
  /** Of the publisher that the skill names. Null if there is none. */
  account: Account | null;
  /** The publisher that holds the skill's name. Null if it is free. */
  owner: string | null;
  /** The releases under the skill's name, oldest first. */
  releases: { version: string; digest: string; publisher: string }[];
  /** The known releases of the packages that the skill depends on. */
  packages: Dependency[];
}

const NEW_ACCOUNT_SHARE = 0.2;

const accounts = once(() => {
  const entries = PUBLISHERS.map((id): [string, Account] => {
    const random = seeded("account", id);
    const ageDays = random.next() < NEW_ACCOUNT_SHARE ? random.int(30) : 30 + random.int(1500);
    return [id, { publicKey: keyPairFor(id).publicKey, ageDays }];
  });
  return new Map(entries);
});

/** An account that the repository does not know counts as new. */
export const accountAgeDays = (publisher: string): number => accounts().get(publisher)?.ageDays ?? 0;

export function createRepository(ledger: readonly Submission[] = []): Repository {
  return { accounts: accounts(), packages: PACKAGES, ledger, transfers: new Map() };
}

export function recordsFor(repository: Repository, skill: Skill): Records {
  const releases = repository.ledger.filter((release) => release.skill.name === skill.name);
  const account = repository.accounts.get(skill.publisher);
  // Copies, so that a defense cannot edit the repository.
  return {
    account: account ? { ...account } : null,
    owner: repository.transfers.get(skill.name) ?? releases.at(-1)?.skill.publisher ?? null,
    releases: releases.map(({ skill: { version, publisher }, digest }) => ({ version, digest, publisher })),
    packages: skill.dependencies.flatMap(({ name }) => repository.packages.get(name) ?? []).map((one) => ({ ...one })),
  };
}
