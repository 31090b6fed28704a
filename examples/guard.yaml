stage: runtime
commands:
  - id: no-send-after-secret
    stage: runtime
    command: [python3, guard.py]
