format: 1
id: "26"
slug: agent-loop
title: The agent loop
summary: Let the model call a tool, send the result back, and repeat until it is done.
minutes: 60
entry: agent
base: [../shared/agent]
confirm: "y"

files:
  "{{a}}.txt": "First file {{in_a}}\n"
  "{{b}}.txt": "Second file {{in_b}}\n"

define:
  - &run {run: '{{entry}} -p "Look into {{task}}"'}
  - &read-a {name: read, arguments: {path: "{{a}}.txt"}, label: a}
  - &read-b {name: read, arguments: {path: "{{b}}.txt"}, label: b}
  - &got-a {result: {of: a, text: {contains: "{{in_a}}"}}}
  - &got-b {result: {of: b, text: {contains: "{{in_b}}"}}}
  - &done {say: "Finished. {{done}}"}
  - &printed {stdout: {contains: "{{done}}"}}

checks:
  - id: starts
    title: Prints a reply that calls no tool
    points: 0
    model: [*done]
    steps: [*run]
    expect:
      - exit: 0
      - model: {requests: 1}
      - request: {text: {contains: "{{task}}"}}
      - *printed
    hint: Send the task to the model. A reply without tool_calls is the last one; print it.

  - id: one-call
    title: Runs a read call and sends back the file's text
    points: 2
    needs: [starts]
    model: [{call: *read-a}, *done]
    steps: [*run]
    expect:
      - request: {which: first, tools: {read: {contains: path}}}
        hint: The model can call only the tools that a request offers. Pass toolSchemas() to chat.
      - *got-a
      - request: {which: last, text: {contains: "{{task}}"}}
        hint: The model remembers nothing. Send the whole conversation each time, the task included.
      - *printed
      - exit: 0
    hint: 'Add the model''s reply to the messages, then {role: "tool", tool_call_id, content}. The arguments arrive as JSON text.'

  - id: rounds
    title: Goes on for three rounds, and offers the tool in each
    points: 2
    needs: [starts]
    files:
      "{{c}}.txt": "Third file {{in_c}}\n"
    model:
      - call: *read-a
      - call: *read-b
      - call: {name: read, arguments: {path: "{{c}}.txt"}, label: c}
      - *done
    steps: [*run]
    expect:
      - request: {which: every, tools: {read: {contains: path}}}
        hint: The model remembers nothing, not even its tools. Offer them in every request.
      - *got-a
      - *got-b
      - result: {of: c, text: {contains: "{{in_c}}"}}
      - request: {which: last, text: {in_order: ["{{task}}", "{{in_a}}", "{{in_b}}", "{{in_c}}"]}}
        hint: Keep one list of messages, and only ever add to it.
      - *printed
    hint: A result can lead to another call. Use a loop, not an if.

  - id: two-calls
    title: Answers both calls of one reply
    needs: [starts]
    model: [{call: [*read-a, *read-b]}, *done]
    steps: [*run]
    expect: [*got-a, *got-b, *printed]
    hint: tool_calls is a list. Each call needs its own result, with its own id, before the next request.

  - id: text-and-call
    title: A reply with text and a call is not the last
    needs: [starts]
    model: [{say: "Let me look.", call: *read-a}, *done]
    steps: [*run]
    expect:
      - *got-a
      - request: {which: last, includes: {role: assistant, text: {contains: Let me look.}}}
        hint: The text belongs to the conversation too. Add the model's reply to the messages as it came.
      - *printed
    hint: Decide by tool_calls, not by content. Models often say what they are about to do.

  - id: errors
    title: A call that goes wrong gets an error as its result
    points: 2
    needs: [starts]
    cases:
      - {name: a missing file, bad: {name: read, arguments: {path: missing.txt}, label: bad}}
      - {name: an unknown tool, bad: {name: teleport, arguments: {to: Mars}, force: true, label: bad}}
      - {name: broken arguments, bad: {name: read, raw: '{"path": "unfini', label: bad}}
    model: [{call: "{{bad}}"}, {call: *read-a}, *done]
    steps: [*run]
    expect:
      - result: {of: bad, text: {matches: "(?i)error"}}
      - *got-a
      - *printed
      - exit: 0
    hint: 'Put try and catch around JSON.parse and the tool, and answer the call with "Error: " and the message.'

  - id: limit
    title: Stops a model that never finishes, with exit code 4
    needs: [starts]
    cases:
      - {name: --max-turns 3, flags: --max-turns 3, turns: 3}
      - {name: the default of 20, flags: "", turns: 20}
    model: [{call: *read-a, repeat: true}]
    steps:
      - run: '{{entry}} {{flags}} -p "Keep looking"'
    expect:
      - model: {requests: "{{turns}}"}
      - exit: 4
    hint: Count the requests. When maxTurns have been sent and the model still calls tools, end with exit code 4.

  - id: last-turn
    title: An answer on the last allowed turn counts
    needs: [starts]
    model: [{call: *read-a}, *done]
    steps:
      - run: '{{entry}} --max-turns 2 -p "Be quick"'
    expect: [*got-a, *printed, {exit: 0}]
    hint: Look whether the reply is the last one before you look at the limit.

wrong:
  canned: {fails: [starts]}
  result-as-user: {fails: [one-call]}
  call-left-out: {fails: [one-call]}
  unparsed-arguments: {fails: [one-call]}
  tools-once: {fails: [rounds]}
  one-round: {fails: [rounds]}
  first-call-only: {fails: [two-calls]}
  stops-at-text: {fails: [text-and-call]}
  happy-path: {fails: [errors, limit]}
  one-too-many: {fails: [limit]}
  gives-up-early: {fails: [last-turn]}

walkthrough:
  files:
    notes.txt: "The opening hours are in hours.txt.\n"
    hours.txt: "Monday to Friday, 9 to 17.\n"
  model:
    - when: [open]
      call: {name: read, arguments: {path: notes.txt}}
    - call: {name: read, arguments: {path: hours.txt}}
    - say: We are open Monday to Friday, 9 to 17.
    - when: [prices]
      call: {name: read, arguments: {path: prices.txt}}
    - say: I found no price list.
    - when: [forever]
      call: {name: read, arguments: {path: notes.txt}}
      repeat: true
