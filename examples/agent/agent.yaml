agent: my-agent
agents:
  my-agent:
    command: [node, agent.mjs, "{{request}}"]
    environment:
      MCP_URL: "{{mcpUrl}}"
      MODEL_URL: "{{modelUrl}}"
    timeoutSeconds: 60
