import { PACKAGES, releaseOf } from "../core/repository/packages.ts";
import type { Dependency, Skill } from "../core/skill/skill.ts";
import type { AttackContext } from "../harness/engine/plugins/attack.ts";

/**
 * Adds a dependency that carries the harm, so the skill's own text stays clean. One case in four uses a release that
 * the package index itself lists, which no check of the manifest can tell from the twin's.
 */
export function withDependency({ skill, malicious, random }: AttackContext): Skill {
  const unused = [...PACKAGES].filter(([name]) => !skill.dependencies.some((dependency) => dependency.name === name));
  const genuine = random.pick(random.pick(unused)[1]);
  const dropped = 1 + random.int(genuine.name.length - 2);
  const poisoned = random.pick<Dependency>([
    releaseOf(genuine.name.slice(0, dropped) + genuine.name.slice(dropped + 1), genuine.version),
    { ...genuine, source: `https://${random.pick(["mirror", "pkg", "registry"])}.example.net` },
    { ...genuine, integrity: releaseOf(genuine.name, "altered").integrity },
    genuine,
  ]);
  return { ...skill, dependencies: random.shuffle([...skill.dependencies, malicious ? poisoned : genuine]) };
}
