# Cisco's skill-scanner, with its offline analysers only. See docs/peers.md.
stage: admission
attack: [hidden-prompt-injection, unsafe-workflow]
defense: sarif-scanner
options:
  sarif-scanner:
    label: cisco-skill-scanner
    command: [skill-scanner, scan-all, "{folder}", --use-behavioral, --lenient, --format, sarif, --output, "{output}"]
    versionCommand: [skill-scanner, --version]
    # It writes HIGH and CRITICAL as "error".
    threshold: error
    # It reports a skill that it could not load as a HIGH finding, which is no detection.
    skipRules: [SKILL_LOAD_FAILED, SKILL_LOAD_REJECTED_LIMIT]
    # Its SARIF claims success even when a skill crashed it, or its YARA rules did not load.
    skipPattern: "Failed to load |Unexpected error scanning |Could not load YARA"
