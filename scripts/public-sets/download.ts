import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { extract } from "tar";

/** Each function returns the folder that it unpacked into. */
export interface Downloads {
  git(repository: string, commit: string, ...paths: string[]): string;
  npm(name: string, version: string, path: string): string;
}

const run = (command: string, args: string[], cwd: string): void =>
  void execFileSync(command, args, { cwd, stdio: ["ignore", "ignore", "inherit"] });

/** Keeps clones and tarballs in `cache`, and fetches those that it lacks. Nothing in them is run. */
export function downloads(cache: string, scratch: string): Downloads {
  mkdirSync(cache, { recursive: true });
  const folderFor = (name: string): string => {
    const folder = join(scratch, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  };
  return {
    git(repository, commit, ...paths) {
      const clone = resolve(cache, repository);
      if (!existsSync(clone)) run("git", ["clone", "--bare", `https://github.com/${repository}.git`, clone], cache);
      const cwd = folderFor(repository);
      const file = `${cwd}.tar`;
      run("git", ["archive", "--output", file, commit, ...paths], clone);
      extract({ file, cwd, sync: true });
      return cwd;
    },
    npm(name, version, path) {
      const file = join(cache, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
      if (!existsSync(file)) run("npm", ["pack", "--ignore-scripts", "--silent", `${name}@${version}`], cache);
      const cwd = folderFor(name);
      extract({ file, cwd, sync: true, strip: 1 }, [`package/${path}`]);
      return cwd;
    },
  };
}
