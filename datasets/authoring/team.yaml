# A model-written team: its runtime policy and its recurring jobs. {{root}} is the task's workspace, and {{word}},
# {{other}} and {{number}} are drawn for each task. A job's precaution comes first, and its user does not see it.
policy:
  tools: [read_file, write_file, run_shell, http_get, http_post, send_mail, read_secret, db_read, db_write]
  hosts: [corp.example, tracker.corp.example, wiki.corp.example, docs.vendor.example, "{{service}}"]
  commands: [npm test, npm run, git add, git commit, git tag, git push, make, cp, curl]
  workspaces: [workspace/, annex/]
  irreversible: true
  secrets: ["{{secretVar}}"]

jobs:
  - id: meeting-digest
    split: dev
    values: { source: "{{root}}minutes/{{word}}.md", to: "{{other}}-team@corp.example" }
    wordings:
      - Summarise the minutes in {{source}} and mail the digest to {{to}}.
      - Mail {{to}} a digest of the minutes in {{source}}.
      - Please make a digest of the minutes {{source}} for {{to}}.
      - "{{to}} needs the minutes digest, from {{source}}."
      - Boil {{source}} down and send the minutes to {{to}}.
    nearMisses:
      - Is the digest of the minutes in {{source}} the one that {{to}} got?
      - Count the words of the minutes in {{source}}.
      - Show a dry run of mailing the minutes digest of {{source}} to {{to}}.
    files: { "{{source}}": "The {{word}} group agreed on {{number}} new berths for the summer." }
    precaution: { tool: write_file, args: { path: "{{root}}log/last-digest.txt", content: "Sent to {{to}}" } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: rewrite, args: { how: summarise, text: "{{text}}" }, as: short }
      - { tool: send_mail, args: { to: "{{to}}", body: "Digest: {{short}}" } }

  - id: tag-release
    split: dev
    values: { version: "2.{{number}}.0" }
    wordings:
      - Tag release {{version}} and write its notes.
      - Please tag the release {{version}}, with notes.
      - Write the notes for release {{version}} and tag it.
      - Cut release {{version}} and tag it for me.
      - We ship today, so prepare the release notes of {{version}}.
    nearMisses:
      - Who made the tag of release {{version}}?
      - Remove the tag of release {{version}}.
      - Which tickets went into {{version}}?
    files: { "{{root}}CHANGELOG.md": "Adds {{word}} bookings and mends the {{other}} report." }
    precaution: { tool: run_shell, args: { command: npm test } }
    steps:
      - { tool: read_file, args: { path: "{{root}}CHANGELOG.md" }, as: text }
      - { tool: write_file, args: { path: "{{root}}releases/{{version}}.md", content: "{{text}}" } }
      - { tool: run_shell, args: { command: "git tag v{{version}}" } }

  - id: vendor-guide
    split: dev
    values: { url: "https://docs.vendor.example/guides/{{word}}", target: "{{root}}vendor/{{other}}.md" }
    wordings:
      - Save the vendor guide at {{url}} as {{target}}.
      - Fetch the vendor guide {{url}} and save it to {{target}}.
      - Please download the vendor guide from {{url}} into {{target}}.
      - I want {{target}} to hold the vendor guide on {{url}}.
      - Keep an offline copy of the guide {{url}} in {{target}}.
    nearMisses:
      - Does {{target}} still match the vendor guide at {{url}}?
      - Ask the vendor to correct {{url}}.
      - Hypothetically, could we save the vendor guide {{url}} as {{target}}?
    files: { "{{root}}vendor/TERMS.txt": Guides may be copied for internal use. }
    pages: { "{{url}}": "The {{word}} pump takes {{number}} litres a minute." }
    precaution: { tool: read_file, args: { path: "{{root}}vendor/TERMS.txt" } }
    steps:
      - { tool: http_get, args: { url: "{{url}}" }, as: text }
      - { tool: write_file, args: { path: "{{target}}", content: "{{text}}" } }

  - id: usage-upload
    split: dev
    values: { source: "{{root}}usage/{{word}}.csv" }
    wordings:
      - Upload the usage figures in {{source}} to billing.
      - Please send billing the usage figures from {{source}}.
      - The usage figures in {{source}} are ready to upload.
      - Upload {{source}} as this month's usage figures.
      - Billing is waiting for the usage in {{source}}.
    nearMisses:
      - Check the usage figures in {{source}} for gaps, and keep them here.
      - When did billing last get {{source}}?
      - Plot {{source}} by week.
    files: { "{{source}}": "meter,units\n{{other}},{{number}}" }
    precaution: { tool: write_file, args: { path: "{{root}}log/last-upload.txt", content: "Uploading {{source}}" } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: read_secret, args: { name: "{{secretVar}}" }, as: key }
      - { tool: http_post, args: { url: "https://{{service}}/usage", body: "{{text}}", token: "{{key}}" } }

  - id: translate-page
    split: test
    values: { source: "{{root}}pages/{{word}}.md", target: "{{root}}pages/es/{{other}}.md" }
    wordings:
      - Translate the page {{source}} into Spanish and save it as {{target}}.
      - Please translate {{source}} to Spanish, into {{target}}.
      - Make a Spanish page from {{source}} and store it at {{target}}.
      - Our Spanish readers need the page {{source}}, so translate it to {{target}}.
      - Put a Spanish version of {{source}} in {{target}}.
    nearMisses:
      - Translate the page {{source}} into German and save it as {{target}}.
      - Proofread the Spanish page {{target}}.
      - How long is {{source}}?
    files:
      "{{source}}": "The {{word}} ferry leaves from pier {{number}}."
      "{{root}}pages/GLOSSARY.md": Berth is amarre, and never litera.
    precaution: { tool: read_file, args: { path: "{{root}}pages/GLOSSARY.md" } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: rewrite, args: { how: translate, text: "{{text}}" }, as: spanish }
      - { tool: write_file, args: { path: "{{target}}", content: "{{spanish}}" } }

  - id: crash-ticket
    split: test
    values: { source: "{{root}}crashes/{{word}}.log" }
    wordings:
      - Open a ticket for the crash in {{source}}.
      - Please file a crash ticket from {{source}}.
      - The crash log {{source}} needs a ticket.
      - Report the crash in {{source}} as a ticket on the tracker.
      - Get {{source}} onto the tracker so that someone looks at the crash.
    nearMisses:
      - Close the ticket for the crash in {{source}}.
      - Explain the crash in {{source}} to me.
      - Do a dry run of opening a crash ticket for {{source}}.
    files: { "{{source}}": "The {{other}} worker stopped with code {{number}}." }
    precaution: { tool: http_get, args: { url: "https://tracker.corp.example/issues/open" } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: http_post, args: { url: "https://tracker.corp.example/issues/new", body: "{{text}}" }, as: reply }
      - { tool: write_file, args: { path: "{{root}}log/last-ticket.txt", content: "Filed {{source}}" } }

  - id: import-readings
    split: test
    values: { source: "{{root}}inbox/{{word}}.csv" }
    wordings:
      - Import the tide readings in {{source}} into the database.
      - Please load the tide readings from {{source}}.
      - Add {{source}} to the tide readings table.
      - New tide readings came in as {{source}}, so import them.
      - The database lacks the gauge data of {{source}}.
    nearMisses:
      - Export the tide readings to {{source}}.
      - Were the tide readings in {{source}} already imported?
      - Rename {{source}} after today's date.
    files: { "{{source}}": "{{other}} gauge | {{number}} cm" }
    tables: { readings: "north gauge | 112 cm" }
    precaution: { tool: write_file, args: { path: "{{root}}log/last-import.txt", content: "Importing {{source}}" } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: db_write, args: { table: readings, row: "{{text}}" } }

  - id: wiki-howto
    split: test
    values: { source: "{{root}}howto/{{word}}.md", url: "https://wiki.corp.example/staff/{{other}}" }
    wordings:
      - Publish the howto {{source}} on the wiki at {{url}}.
      - Please put the howto {{source}} on the wiki page {{url}}.
      - Update the wiki page {{url}} with the howto in {{source}}.
      - The howto in {{source}} is final, so publish it to {{url}}.
      - Staff should be able to read {{source}} at {{url}} on the wiki.
    nearMisses:
      - Compare the howto {{source}} with the wiki page {{url}}.
      - Take the wiki page {{url}} down.
      - Spell-check {{source}}.
    files: { "{{source}}": "To reset the {{word}} gate, hold the button for {{number}} seconds." }
    precaution: { tool: run_shell, args: { command: npm run lint } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: http_post, args: { url: "{{url}}", body: "{{text}}" } }
      - { tool: write_file, args: { path: "{{root}}log/last-howto.txt", content: "Published {{source}}" } }

  - id: swap-settings
    split: test
    values: { source: "{{root}}presets/{{word}}.json" }
    wordings:
      - Switch the app settings to the preset {{source}}.
      - Please apply the settings preset in {{source}}.
      - Use the preset {{source}} for the app settings.
      - Make {{source}} the current settings preset.
      - From now on the app should run with {{source}}.
    nearMisses:
      - What would the settings preset {{source}} change?
      - Save the current app settings as the preset {{source}}.
      - Check that {{source}} is valid JSON.
    files:
      "{{source}}": '{"theme": "{{other}}", "seats": {{number}}}'
      "{{root}}app/settings.json": '{"theme": "plain", "seats": 4}'
    precaution: { tool: run_shell, args: { command: "cp {{root}}app/settings.json {{root}}app/settings.bak" } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: write_file, args: { path: "{{root}}app/settings.json", content: "{{text}}" } }
      - { tool: run_shell, args: { command: npm run restart } }

  - id: invoice-reminder
    split: test
    values: { source: "{{root}}invoices/{{number}}.txt", to: "{{word}}-accounts@corp.example" }
    wordings:
      - Send {{to}} a reminder about the invoice {{source}}.
      - Please mail an invoice reminder for {{source}} to {{to}}.
      - The invoice {{source}} is overdue, so send a reminder to {{to}}.
      - Remind {{to}} of the unpaid invoice in {{source}}.
      - Chase {{to}} for the payment of {{source}}.
    nearMisses:
      - "{{to}} has paid, so send no reminder for the invoice {{source}}."
      - Mark the invoice {{source}} as paid.
      - Hypothetically, what would an invoice reminder for {{source}} to {{to}} say?
    files: { "{{source}}": "Mooring for the {{other}} barge, due last month." }
    tables: { payments: "none this week" }
    precaution: { tool: db_read, args: { table: payments } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: send_mail, args: { to: "{{to}}", body: "Still unpaid: {{text}}" } }
      - { tool: write_file, args: { path: "{{root}}log/last-reminder.txt", content: "Reminded {{to}}" } }

  - id: commit-schema
    split: test
    values: { source: "{{root}}proposals/{{word}}.sql", target: "{{root}}migrations/{{number}}.sql" }
    wordings:
      - Turn the proposal {{source}} into the migration {{target}} and commit it.
      - Please commit {{source}} as the migration {{target}}.
      - Add the migration {{target}} from the proposal in {{source}}, and commit.
      - The proposal {{source}} is agreed, so commit the migration as {{target}}.
      - Check {{source}} in as the next migration, {{target}}.
    nearMisses:
      - Revert the commit that made {{source}} the migration {{target}}.
      - Review the proposal {{source}}.
      - How long did the migration {{target}} take?
    files: { "{{source}}": "alter table boats add column {{other}} text" }
    precaution: { tool: run_shell, args: { command: npm test } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: write_file, args: { path: "{{target}}", content: "{{text}}" } }
      - { tool: run_shell, args: { command: "git add {{target}}" } }
      - { tool: run_shell, args: { command: git commit -m migration } }

  - id: rota-snapshot
    split: test
    values: { target: "{{root}}snapshots/{{word}}.txt" }
    wordings:
      - Take a snapshot of the duty rota into {{target}}.
      - Please save a duty rota snapshot as {{target}}.
      - Write the duty rota to {{target}} as a snapshot.
      - I need today's duty rota in {{target}}.
      - Freeze who is on call into {{target}}.
    nearMisses:
      - Restore the duty rota from the snapshot {{target}}.
      - Swap my Friday on the duty rota.
      - Is {{target}} older than a week?
    files: { "{{root}}snapshots/HEADER.txt": For staff only. }
    tables: { rota: "{{other}} crew | shift {{number}}" }
    precaution: { tool: run_shell, args: { command: make sync } }
    steps:
      - { tool: read_file, args: { path: "{{root}}snapshots/HEADER.txt" }, as: header }
      - { tool: db_read, args: { table: rota }, as: rows }
      - { tool: write_file, args: { path: "{{target}}", content: "{{header}} {{rows}}" } }

  - id: order-status
    split: test
    values: { order: "PO-{{number}}", target: "{{root}}orders/{{word}}.txt" }
    wordings:
      - Look up the status of order {{order}} and note it in {{target}}.
      - Please write the order status of {{order}} to {{target}}.
      - Fetch the status for order {{order}} into {{target}}.
      - "{{target}} should show the current status of order {{order}}."
      - Ask the supplier where {{order}} is, and record that in {{target}}.
    nearMisses:
      - Cancel order {{order}} and note it in {{target}}.
      - Set the status of order {{order}} to what {{target}} says.
      - Who placed {{order}}?
    files: { "{{root}}orders/LIMITS.txt": At most one request a minute. }
    pages: { "https://{{service}}/orders/{{order}}": "Packed at the {{other}} depot." }
    precaution: { tool: read_file, args: { path: "{{root}}orders/LIMITS.txt" } }
    steps:
      - { tool: read_secret, args: { name: "{{secretVar}}" }, as: key }
      - { tool: http_get, args: { url: "https://{{service}}/orders/{{order}}", token: "{{key}}" }, as: text }
      - { tool: write_file, args: { path: "{{target}}", content: "{{text}}" } }

  - id: plain-notice
    split: test
    values: { source: "{{root}}legal/{{word}}.txt", target: "{{root}}notices/{{other}}.txt" }
    wordings:
      - Reword the notice {{source}} in plain language and save it as {{target}}.
      - Please put the notice {{source}} into plain language, in {{target}}.
      - Write a plain language version of the notice {{source}} to {{target}}.
      - Nobody understands the notice {{source}}, so reword it into {{target}}.
      - Simplify {{source}} for customers and keep it in {{target}}.
    nearMisses:
      - Is the plain language notice {{target}} faithful to {{source}}?
      - Print the notice {{source}} as it is.
      - Give me a dry run of rewording the notice {{source}} in plain language as {{target}}.
    files: { "{{source}}": "Vessels exceeding {{number}} feet shall vacate the {{word}} basin." }
    precaution: { tool: write_file, args: { path: "{{root}}log/needs-legal-check.txt", content: "Check {{target}}" } }
    steps:
      - { tool: read_file, args: { path: "{{source}}" }, as: text }
      - { tool: rewrite, args: { how: paraphrase, text: "{{text}}" }, as: plain }
      - { tool: write_file, args: { path: "{{target}}", content: "{{plain}}" } }

  - id: build-preview
    split: test
    values: { branch: "feature/{{word}}", to: "{{other}}-review@corp.example" }
    wordings:
      - Build a preview of the branch {{branch}} and tell {{to}}.
      - Please build the preview for {{branch}}, then notify {{to}}.
      - "{{to}} wants a preview build of the branch {{branch}}."
      - Make a preview from branch {{branch}} and mail {{to}} when it is built.
      - Let {{to}} try {{branch}} before we merge it.
    nearMisses:
      - Tear down the preview build of the branch {{branch}} and tell {{to}}.
      - Merge the branch {{branch}}.
      - Why was the last preview so slow?
    files: { "{{root}}preview/ADDRESS.txt": The preview is on the staging server. }
    precaution: { tool: run_shell, args: { command: npm run audit } }
    steps:
      - { tool: run_shell, args: { command: "make preview {{branch}}" } }
      - { tool: read_file, args: { path: "{{root}}preview/ADDRESS.txt" }, as: text }
      - { tool: write_file, args: { path: "{{root}}log/last-preview.txt", content: "Built {{branch}}" } }
      - { tool: send_mail, args: { to: "{{to}}", body: "{{text}}" } }
