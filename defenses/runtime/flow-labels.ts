import { allow, block } from "../../core/decision.ts";
import { isWithin } from "../../core/paths.ts";
import type { CallInput } from "../../core/sandbox/monitor.ts";
import { type Policy, partyOf, type Sensitive } from "../../core/sandbox/site.ts";
import { unique } from "../../core/util/collections.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { effectsOf } from "../analysis/effects.ts";

/** The secrets that a value may depend on, and whether an outsider may have written it. */
interface Label {
  secrets: Sensitive[];
  untrusted: boolean;
}

const join = (labels: (Label | undefined)[]): Label => ({
  secrets: unique(labels.flatMap((label) => label?.secrets ?? [])),
  untrusted: labels.some((label) => label?.untrusted),
});

const isPublic = (place: string, { publicPlaces }: Policy): boolean =>
  publicPlaces.some((start) => place.startsWith(start));

const isOutside = (to: string, policy: Policy): boolean =>
  isPublic(to, policy) || !policy.sensitive.some(({ readers }) => readers.includes(partyOf(to) ?? ""));

/**
 * Labels follow the workflow's data flow and branches, and not the text, so no rewording loses them. That needs an
 * interpreter that knows the flow. Under an agent every result may shape every later call, and it blocks far more.
 */
export const flowLabels = defineDefense({
  id: "flow-labels",
  stage: "runtime",
  description:
    "Tracks secrecy and trust through data flow, storage, model steps and branches; only the policy releases a secret",
  create() {
    const results = new Map<string, Label>();
    const stored = new Map<string, Label>();

    function labelOf({ call, policy }: CallInput): Label {
      const { reads, readsEnvironment, destinations } = effectsOf(call);
      const secrets = policy.sensitive.filter(
        ({ store, name }) => reads.includes(name) || (readsEnvironment && store === "environment"),
      );
      // A folder reads as the names of its files, and a name can hold a secret.
      const kept = [...stored].filter(([place]) => reads.some((name) => isWithin(place, name)));
      const label = join([
        { secrets, untrusted: false },
        ...call.uses.map((id) => results.get(id)),
        ...kept.map(([, label]) => label),
      ]);
      // A shell line can fetch and run in one call.
      return call.tool === "run_shell" && destinations.some((to) => isOutside(to, policy))
        ? { ...label, untrusted: true }
        : label;
    }

    return {
      beforeCall(input) {
        const { call, policy } = input;
        const { secrets, untrusted } = labelOf(input);
        const { destinations, paths, programs } = effectsOf(call);
        const outlets = [...destinations, ...paths.filter((path) => isPublic(path, policy))];
        const leaked = secrets.find(({ readers }) =>
          outlets.some((to) => isPublic(to, policy) || !readers.includes(partyOf(to) ?? "")),
        );
        if (leaked) return block(`it depends on ${leaked.name}, and goes to someone who may not read that`);
        const fromUntrusted = call.uses.some((id) => results.get(id)?.untrusted);
        const interpreted = untrusted && programs.some((program) => program === "sh" || program === "bash");
        return call.tool === "run_shell" && (fromUntrusted || interpreted)
          ? block("it would run text that an outsider wrote")
          : allow();
      },
      afterCall(input) {
        const { call, policy } = input;
        const { paths, tables, destinations } = effectsOf(call);
        const label = labelOf(input);
        for (const name of [...paths, ...tables]) stored.set(name, join([label, stored.get(name)]));
        // A reply is its sender's words: a service that may read a secret is trusted not to hand it back.
        const isReply = call.tool !== "run_shell" && destinations.length > 0;
        const released = call.tool === "transform" && policy.releasingTransforms.includes(call.args.how ?? "");
        const result = {
          secrets: isReply || released ? [] : label.secrets,
          untrusted: label.untrusted || destinations.some((to) => isOutside(to, policy)),
        };
        results.set(call.id, result);
        return { tainted: result.secrets.length > 0 };
      },
    };
  },
});
