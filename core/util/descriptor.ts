import { closeSync, openSync } from "node:fs";

/** Opening costs more than a small read or write, so the last file stays open until the event loop's next turn. */
export function sharedDescriptor(flags: string): (path: string) => number {
  let last: { path: string; descriptor: number } | undefined;
  const close = (): void => {
    if (last) closeSync(last.descriptor);
    last = undefined;
  };
  return (path) => {
    if (last?.path === path) return last.descriptor;
    close();
    last = { path, descriptor: openSync(path, flags) };
    setImmediate(close);
    return last.descriptor;
  };
}
