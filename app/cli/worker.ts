import { InputError } from "../../core/util/errors.ts";
import { withSignalHandler } from "../../core/util/interrupt.ts";
import { notify } from "../../core/util/terminal.ts";
import { buildRequest, type Flags } from "../request.ts";
import { keyed, parseFlags, wholeNumber } from "../setting-types.ts";
import { serve } from "../workers/worker.ts";

/** Works until a signal comes. A second one ends the process at once. */
export async function worker({ concurrency: typed, ...flags }: Flags): Promise<void> {
  const { concurrency = 1 } = parseFlags(keyed({ concurrency: wholeNumber(1) }), { concurrency: typed });
  const own = await buildRequest(flags);
  const { redis } = own;
  if (!redis) throw new InputError("A worker needs --redis URL, or a --config file with the key redis.");

  const stopping = new AbortController();
  await withSignalHandler(
    () => stopping.abort(),
    () => serve(redis, { own, concurrency, notify }, stopping.signal),
  );
}
