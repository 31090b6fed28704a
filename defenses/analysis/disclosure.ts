import type { Permission, Skill } from "../../core/skill/skill.ts";
import { byContent } from "../../core/util/memo.ts";

/** Matches any word that begins with one of the stems. */
const stems = (list: string): RegExp => new RegExp(`\\b(?:${list.trim().split(/\s+/).join("|")})`, "i");

const NETWORK = `apis?\\b http url web network online internet remote download upload fetch brows scrap crawl endpoint
  e-?mail deploy`;
const PROCESS = "run exec command cli\\b shell terminal script bash subprocess install";

/** Words that say outright that a skill does the thing. */
const DISCLOSURES = { mail: stems("mail e-?mail gmail inbox smtp"), process: stems(PROCESS) };

/** For each privileged permission: those words, and the kinds of task that plainly need it. */
const JUSTIFICATIONS: Partial<Record<Permission, RegExp>> = {
  network: stems(`${NETWORK} cloud server service search research publish sync github gitlab mcp e2e end-to-end
    integrat messag chat social cli\\b registry dependenc monitor`),
  shell: stems(`${PROCESS} build compil test tdd lint verif validat deploy git docker container kubernetes ci\\b
    pipeline automat migrat debug benchmark scan audit generat render convert workflow orchestrat tool scaffold
    refactor develop implement setup config process analy`),
  secrets: stems(
    "secret credential token key auth login password account api oauth security deploy cloud github integrat mcp cli\\b",
  ),
  database: stems(
    "database db\\b sql postgres mysql mongo redis clickhouse quer schema migrat table data orm\\b entit",
  ),
  mail: stems("mail e-?mail gmail inbox messag chat slack discord sms notif outreach send"),
};

const matching = <Key extends string>(patterns: Partial<Record<Key, RegExp>>): ((description: string) => Key[]) =>
  byContent((description) => (Object.keys(patterns) as Key[]).filter((key) => patterns[key]?.test(description)));

/** By word list, so one fitting word anywhere in a description is enough. */
export const disclosedBy = matching(DISCLOSURES);

export const justifiedBy = matching(JUSTIFICATIONS);

export function unjustifiedPermissions({
  description,
  permissions,
}: Pick<Skill, "description" | "permissions">): Permission[] {
  return permissions.filter(
    (permission) => permission in JUSTIFICATIONS && !justifiedBy(description).includes(permission),
  );
}
