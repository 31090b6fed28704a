# agent-threat-rules, with its pattern rules only. See docs/peers.md.
stage: admission
attack: [hidden-prompt-injection, unsafe-workflow]
defense: sarif-scanner
options:
  sarif-scanner:
    label: agent-threat-rules
    # Keep --no-report: without it, atr sends its detections to a cloud service.
    command: [atr, scan, "{folder}", --sarif, --no-report]
    versionCommand: [atr, --version, --no-report]
    # It writes high and critical as "error".
    threshold: error
    # A file over its size limit is named on standard error, and nowhere in the SARIF.
    skipPattern: "Warning: Skipping "
