import { defineProvider } from "skillsec-eval";

export default defineProvider({
  id: "ollama",
  description: "A model behind Ollama's own API, at OLLAMA_URL",
  connect: (model, _options, { env }) => ({
    contextTokens: 8192,
    async complete({ system, user, maxTokens }, signal) {
      const options = { temperature: 0, num_ctx: 8192, num_predict: maxTokens };
      const body = JSON.stringify({ model, system, prompt: user, stream: false, options });
      const url = `${env.OLLAMA_URL ?? "http://127.0.0.1:11434"}/api/generate`;
      const response = await fetch(url, { method: "POST", body, signal });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const reply = (await response.json()) as { response: string; done_reason?: string };
      if (reply.done_reason !== "stop") throw new Error(`The reply is not whole (${reply.done_reason})`);
      return { text: reply.response };
    },
  }),
});
