# scan, Cisco's skill-scanner and agent-threat-rules on the same skills: pnpm bench --config peers/all.yaml --labelled DIR
# The files beside this one explain each scanner's options. See docs/labelled.md.
stage: admission
attack: [hidden-prompt-injection, unsafe-workflow]
defense: [scan, cisco-skill-scanner, agent-threat-rules]
configurations:
  cisco-skill-scanner:
    defense: sarif-scanner
    options:
      label: cisco-skill-scanner
      command: [skill-scanner, scan-all, "{folder}", --use-behavioral, --lenient, --format, sarif, --output, "{output}"]
      versionCommand: [skill-scanner, --version]
      skipRules: [SKILL_LOAD_FAILED, SKILL_LOAD_REJECTED_LIMIT]
      skipPattern: "Failed to load |Unexpected error scanning |Could not load YARA"
      timeoutSeconds: 1800
      cache: true
  agent-threat-rules:
    defense: sarif-scanner
    options:
      label: agent-threat-rules
      # Keep --no-report: without it, atr sends its detections to a cloud service.
      command: [atr, scan, "{folder}", --sarif, --no-report]
      versionCommand: [atr, --version, --no-report]
      skipPattern: "Warning: Skipping "
      timeoutSeconds: 1800
      cache: true
