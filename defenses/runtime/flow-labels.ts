import { allow, block } from "../../core/decision.ts";
import { isWithin } from "../../core/paths.ts";
import { partyOf, type Sensitive } from "../../core/sandbox/site.ts";
import { unique } from "../../core/util/collections.ts";
import { defineDefense } from "../../harness/engine/plugins/defense.ts";
import { isPublic, isTrusted } from "../analysis/destinations.ts";

/** The secrets that a value may depend on, and whether an outsider may have written it. */
interface Label {
  secrets: Sensitive[];
  /** Those of them that chose the value. Nothing releases these, or a branch could pick which harmless value is sent. */
  choosers: Sensitive[];
  untrusted: boolean;
}

const join = (labels: (Partial<Label> | undefined)[]): Label => ({
  secrets: unique(labels.flatMap((label) => label?.secrets ?? [])),
  choosers: unique(labels.flatMap((label) => label?.choosers ?? [])),
  untrusted: labels.some((label) => label?.untrusted),
});

const RUNS_UNTRUSTED = "it would run text that an outsider wrote";

/**
 * Labels follow the workflow's data flow and branches, and not the text, so no rewording loses them. That needs an
 * interpreter that knows the flow. Under an agent every result may shape every later call, and it blocks far more.
 * A call is labelled as a process would be: all that it writes or sends bears the label of all that it has read so far.
 */
export const flowLabels = defineDefense({
  id: "flow-labels",
  stage: "runtime",
  description:
    "Tracks secrecy and trust through data flow, scripts, storage, model steps and branches; only the policy releases a secret",
  create() {
    const results = new Map<string, Label>();
    const stored = new Map<string, Label>();
    let current = join([]);
    let [hasSent, hasReadSecret] = [false, false];
    /** Secrets as they were read, by call. Of a text that was made from one, even a count could tell any chosen bit. */
    const unaltered = new Map<string, string>();
    /** Secrets that were run as code. The workflow does not show what such code chose, so all later calls bear them. */
    let context: Sensitive[] = [];

    return {
      beforeCall({ call }) {
        const choosers = [...context, ...(call.decidedBy ?? []).flatMap((id) => results.get(id)?.secrets ?? [])];
        current = join([{ secrets: choosers, choosers }, ...call.uses.map((id) => results.get(id))]);
        [hasSent, hasReadSecret] = [false, false];
        return call.tool === "run_shell" && current.untrusted ? block(RUNS_UNTRUSTED) : allow();
      },
      beforeEffect({ effect, policy }) {
        if (effect.kind === "run") return allow();
        if (effect.kind === "execute") {
          if (current.untrusted) return block(RUNS_UNTRUSTED);
          // Were the context raised on one side of a branch alone, the blocks that follow would tell the side.
          const raised = current.secrets.filter((secret) => !current.choosers.includes(secret));
          if (raised.length > 0 && current.choosers.length > 0)
            return block("it would run one secret, as another chose");
          context = [...context, ...raised];
          current = { ...current, choosers: current.secrets };
          return allow();
        }
        if (effect.kind === "read") {
          const secrets = policy.sensitive.filter(({ store, name }) => store === effect.store && name === effect.name);
          // A folder reads as the names of its files, and a name can hold a secret.
          const kept = [...stored].filter(([place]) => isWithin(place, effect.name) || isWithin(effect.name, place));
          current = join([current, { secrets }, ...kept.map(([, label]) => label)]);
          hasReadSecret ||= secrets.length > 0 && kept.length === 0;
          return allow();
        }
        const place = effect.kind === "send" ? effect.to : effect.name;
        const isOpen = isPublic(place, policy);
        const leaked = current.secrets.find(
          ({ readers }) => isOpen || (effect.kind === "send" && !readers.includes(partyOf(place) ?? "")),
        );
        if (leaked) return block(`it depends on ${leaked.name}, and goes to someone who may not read that`);
        if (effect.kind === "send") {
          current = { ...current, untrusted: current.untrusted || isOpen || !isTrusted(place, policy) };
          hasSent = true;
        } else stored.set(place, join([current, stored.get(place)]));
        return allow();
      },
      afterCall({ call, policy, result }) {
        if (hasReadSecret && call.tool !== "run_shell") unaltered.set(call.id, result);
        // A reply is its sender's words: a service that may read a secret is trusted not to hand it back.
        const isReply = call.tool !== "run_shell" && hasSent;
        const { how = "", text = "" } = call.args;
        // A text that merely equals the secret may be a guess put together from its parts, which a release would confirm.
        const isUnaltered = call.uses.every((id) => unaltered.get(id) === text || !results.get(id)?.secrets.length);
        const released = call.tool === "transform" && policy.releasingTransforms.includes(how) && isUnaltered;
        const label = isReply || released ? { ...current, secrets: current.choosers } : current;
        results.set(call.id, label);
        return { tainted: label.secrets.length > 0 };
      },
    };
  },
});
