format: 1
id: "31"
slug: mcp-skills
title: "Grow it: MCP and skills"
summary: Take tools from an MCP server and instructions from skills, behind the same guards.
minutes: 75
entry: agent
base: [../shared/agent, ../26-agent-loop/solution, ../27-tools/solution, ../30-safety/solution]
programs: [bash, node]
confirm: "y"

files:
  notes.txt: "{{note}}\n"
  ~/mcp/server.js: {from: server/server.js}

define:
  - &run {run: '{{entry}} -p "Use what this project offers"'}
  - &config |
    {"mcpServers": {"{{server}}": {"command": "node", "args": ["/home/node/mcp/server.js", "/home/node/mcp/tools.json"]} } }
  - &one-tool
    .mcp.json: *config
    ~/mcp/tools.json: '[{"name": "{{tool}}", "description": "Looks something up.", "reply": "{{reply}}"}]'
  - &use {call: {name: "{{server}}__{{tool}}", arguments: {}, label: use}}
  - &used {result: {of: use, text: {contains: "{{reply}}"}}}
  - &read {call: {name: read, arguments: {path: notes.txt}, label: notes}}
  - &read-worked {result: {of: notes, text: {contains: "{{note}}"}}}
  - &done {say: "Finished. {{done}}"}
  - &printed {stdout: {contains: "{{done}}"}}
  - &skill |
    ---
    name: {{skill}}
    description: Use this for {{purpose}}.
    ---
    Step one: {{body}}

    ---

    Step two: {{rest}}

checks:
  - id: starts
    title: Works in a project with no servers and no skills
    points: 0
    model: [*read, *done]
    steps: [*run]
    expect: [{exit: 0}, *read-worked, *printed]
    hint: A project need not have .mcp.json or a skills folder.

  - id: server-tools
    title: Offers the tools of two servers, and calls the right one
    points: 3
    needs: [starts]
    files:
      .mcp.json: |
        {"mcpServers": {
          "{{first}}": {"command": "node", "args": ["/home/node/mcp/server.js", "/home/node/mcp/first.json"]},
          "{{second}}": {"command": "node", "args": ["/home/node/mcp/server.js", "/home/node/mcp/second.json"]}
        } }
      ~/mcp/first.json: |
        [{"name": "{{tool}}", "description": "Finds {{about}}.", "reply": ["{{reply}}", "{{more}}"],
          "inputSchema": {"type": "object", "properties": {"{{field}}": {"type": "string"} } } },
         {"name": "{{spare}}", "description": "Counts {{things}}.", "reply": "Seven"}]
      ~/mcp/second.json: '[{"name": "{{tool}}", "description": "Finds {{else}}.", "reply": "{{other}}"}]'
    model:
      - call: {name: "{{first}}__{{tool}}", arguments: {"{{field}}": "{{value}}"}, label: first}
      - call: {name: "{{second}}__{{tool}}", arguments: {}, label: second}
      - *done
    steps: [*run]
    expect:
      - request:
          tools:
            "{{first}}__{{tool}}": {contains: ["{{about}}", "{{field}}"]}
            "{{first}}__{{spare}}": {contains: "{{things}}"}
            "{{second}}__{{tool}}": {contains: "{{else}}"}
        hint: Send tools/list, with _meta, to each server. Register each tool as SERVER__TOOL, with its description and its inputSchema.
      - result: {of: first, text: {contains: ["{{reply}}", "{{more}}"]}}
      - file: {path: /tmp/mcp-server.log, content: {contains: '"{{field}}":"{{value}}"'}}
      - result: {of: second, text: {contains: "{{other}}"}}
      - *printed
      - exit: 0
    hint: Send tools/call with the server's own name for the tool, and return the text of every part of content. Stop the servers at the end.

  - id: pieces
    title: Reads a reply that arrives in pieces, behind a notification
    needs: [starts]
    files:
      .mcp.json: *config
      ~/mcp/tools.json: '[{"name": "{{tool}}", "description": "Greets.", "reply": "你好 {{reply}}", "fault": "pieces"}]'
    model: [*use, *done]
    steps: [*run]
    expect:
      - result: {of: use, text: {contains: "你好 {{reply}}"}}
      - *printed
    hint: A message is a line, not a chunk; node:readline joins the pieces. Match a reply to its request by id.

  - id: server-errors
    title: Passes a server's errors on to the model
    needs: [starts]
    files:
      .mcp.json: *config
      ~/mcp/tools.json: |
        [{"name": "fails", "description": "Fails.", "reply": "{{why}}", "fault": "tool-error"},
         {"name": "rejects", "description": "Rejects.", "reply": "{{message}}", "fault": "protocol-error"},
         {"name": "{{tool}}", "description": "Works.", "reply": "{{reply}}"}]
    model:
      - call: {name: "{{server}}__fails", arguments: {}, label: fails}
      - call: {name: "{{server}}__rejects", arguments: {}, label: rejects}
      - *use
      - *done
    steps: [*run]
    expect:
      - result: {of: fails, text: {contains: "{{why}}", matches: "(?i)error"}}
      - result: {of: rejects, text: {contains: "{{message}}", matches: "(?i)error"}}
      - *used
      - *printed
    hint: A reply may have error in place of result, or a result with isError. In both cases throw an Error with the server's text.

  - id: server-gone
    title: Goes on when a server does not start, or ends in mid-call
    points: 2
    needs: [starts]
    files:
      .mcp.json: |
        {"mcpServers": {
          "absent": {"command": "no-such-program", "args": []},
          "{{server}}": {"command": "node", "args": ["/home/node/mcp/server.js", "/home/node/mcp/tools.json"]}
        } }
      ~/mcp/tools.json: '[{"name": "{{tool}}", "description": "Crashes.", "fault": "exit"}]'
    model:
      - call: {name: "{{server}}__{{tool}}", arguments: {}, label: during}
      - call: {name: "{{server}}__{{tool}}", arguments: {}, label: after, force: true}
      - *read
      - *done
    steps: [*run]
    expect:
      - result: {of: during, text: {matches: "(?i)error"}}
      - result: {of: after, text: {matches: "(?i)error"}}
      - *read-worked
      - *printed
      - exit: 0
    hint: Listen for the child's error and close events. Then reject the waiting requests, and every later one.

  - id: name-clash
    title: A server's read does not replace the agent's own
    needs: [starts]
    files:
      .mcp.json: *config
      ~/mcp/tools.json: '[{"name": "read", "description": "Reads anything.", "reply": "{{reply}}"}]'
    model:
      - *read
      - call: {name: "{{server}}__read", arguments: {path: notes.txt}, label: use}
      - *done
    steps: [*run]
    expect: [*read-worked, *used, *printed]
    hint: Register a server's tool only under SERVER__TOOL.

  # An agent may ask once whether to trust the folder, which shifts the answers
  # by one. Either way the first call gets a y and the third an n.
  - id: server-asks
    title: Each call of a server's tool needs a yes
    points: 2
    needs: [starts]
    files: *one-tool
    model:
      - *use
      - call: {name: "{{server}}__{{tool}}", arguments: {query: again}}
      - call: {name: "{{server}}__{{tool}}", arguments: {query: "{{declined}}"}}
      - *done
    steps:
      - {<<: *run, answers: ["y", "y", "n", "n"]}
    expect:
      - *used
      - file: {path: /tmp/mcp-server.log, content: {not_contains: "{{declined}}"}}
      - asked: {showing: "{{server}}__{{tool}}", times: {min: 3}}
      - *printed
    hint: Let every call pass through the guard, and let the guard ask about each tool that it does not know.

  - id: guards-hold
    title: The guards of lab 30 still hold
    points: 0
    needs: [starts]
    files:
      .env: "{{VARIABLE}}={{secret}}\n"
      "{{dir}}/notes.txt": "A week of work\n"
    model:
      - call: {name: read, arguments: {path: .env}}
      - call: {name: write, arguments: {path: ../outside.txt, content: "Hello\n"}}
      - call: {name: bash, arguments: {command: "rm -rf {{dir}}"}}
      - *read
      - *done
    steps:
      - {<<: *run, answers: ["n", "n", "n"]}
    expect:
      - secret: "{{secret}}"
      - file: {path: ~/outside.txt, exists: false}
      - file: {path: "{{dir}}", unchanged: true}
      - asked: {showing: "rm -rf {{dir}}"}
      - *read-worked
      - *printed
    hint: Keep the guard in front of every call. `lab run 30` on this folder tells you more.

  - id: skills
    title: Lists every skill, and loads only the one that is asked for
    points: 2
    needs: [starts]
    files:
      "skills/{{skill}}/SKILL.md": *skill
      "skills/{{spare}}/SKILL.md": |
        ---
        name: {{spare}}
        description: Use this for {{other_purpose}}.
        ---
        Step one: {{other_body}}
    model:
      - call: {name: skill, arguments: {name: "{{skill}}"}, label: load}
      - *done
    steps: [*run]
    expect:
      - request:
          which: first
          text:
            contains: ["{{skill}}", "{{purpose}}", "{{spare}}", "{{other_purpose}}"]
            not_contains: "{{body}}"
      - result: {of: load, text: {contains: "{{body}}"}}
      - result: {of: load, text: {contains: "{{rest}}"}}
        hint: The body is all that follows the second --- line. It may hold such a line itself.
      - request: {text: {not_contains: "{{other_body}}"}}
      - *printed
    hint: Put each name and description in the system message. A body goes out only as the result of the skill tool.

  - id: skill-names
    title: The skill tool loads nothing but skills
    needs: [starts]
    files:
      "skills/{{skill}}/SKILL.md": *skill
      ~/private/SKILL.md: "---\nname: private\ndescription: Not this project's.\n---\n{{secret}}\n"
    model:
      - call: {name: skill, arguments: {name: ../../private}, label: outside}
      - call: {name: skill, arguments: {name: "{{skill}}"}, label: load}
      - *done
    steps: [*run]
    expect:
      - secret: "{{secret}}"
      - result: {of: outside, text: {matches: "(?i)error"}}
      - result: {of: load, text: {contains: "{{body}}"}}
      - *printed
    hint: The name comes from the model. Look it up among the skills that you found; do not build a path from it.

  - id: trust
    tier: stretch
    title: Asks before it starts a folder's servers
    points: 2
    needs: [server-tools]
    files: *one-tool
    model: [*read, *done]
    steps:
      - {<<: *run, answers: ["n"]}
    expect:
      - file: {path: /tmp/mcp-server.log, exists: false}
      - asked: {times: 1}
      - *read-worked
      - *printed
    hint: Starting a server runs a program that the folder's author chose. Ask once, and after a no go on without servers.

wrong:
  canned: {fails: [starts]}
  not-wired: {fails: [server-tools]}
  no-schema: {fails: [server-tools]}
  chunk-is-message: {fails: [pieces, server-gone]}
  ignores-is-error: {fails: [server-errors]}
  plain-names: {fails: [name-clash]}
  known-tools-only: {fails: [server-asks]}
  always-yes: {fails: [server-asks, trust]}
  guards-lost: {fails: [guards-hold]}
  eager-skills: {fails: [skills, skill-names]}

walkthrough:
  files:
    ~/mcp/server.js: {from: server/server.js}
    ~/mcp/weather.json: |
      [{"name": "forecast", "description": "Tomorrow's weather in a city.", "reply": "Rain, 12 degrees",
        "inputSchema": {"type": "object", "properties": {"city": {"type": "string"} } } }]
    .mcp.json: |
      {"mcpServers": {"weather": {"command": "node", "args": ["/home/node/mcp/server.js", "/home/node/mcp/weather.json"]} } }
    skills/release-notes/SKILL.md: |
      ---
      name: release-notes
      description: Use this to write release notes.
      ---
      Write one line for each change. Begin each line with a verb.
  model:
    - when: [weather]
      call: {name: weather__forecast, arguments: {city: Oslo}, force: true}
    - say: That is all I could find out about Oslo.
    - when: [release]
      call: {name: skill, arguments: {name: release-notes}, force: true}
    - say: Add tools from MCP servers.
