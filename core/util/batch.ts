/** Turns a function on many inputs into one on a single input: calls made in one turn of the event loop go together. */
export function batched<In, Out>(run: (inputs: In[]) => Promise<Out[]>): (input: In) => Promise<Out> {
  let open: { inputs: In[]; outputs: Promise<Out[]> } | undefined;
  return async (input) => {
    if (!open) {
      const inputs: In[] = [];
      const outputs = new Promise((resolve) => setImmediate(resolve)).then(() => {
        open = undefined;
        return run(inputs);
      });
      open = { inputs, outputs };
    }
    const position = open.inputs.push(input) - 1;
    return (await open.outputs)[position] as Out;
  };
}
