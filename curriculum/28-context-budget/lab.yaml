format: 1
id: "28"
slug: context-budget
title: Context budget
summary: Keep every request within a budget, by cutting long results and dropping old rounds.
minutes: 60
entry: agent
base: [../shared/agent, ../26-agent-loop/solution, ../27-tools/solution]
confirm: "y"

# The sizes leave room for any agent whose system message and tools take up to
# 4,000 bytes, as the lesson says.
define:
  - &run {run: '{{entry}} --budget 12000 -p "Look into {{task}}"', exit: 0}
  - &fits {request: {max_bytes: 12000}}
  - &ends {stdout: {contains: "{{done}}"}}
  - &keeps-start
    request:
      includes:
        - {role: system, text: {empty: false}}
        - {role: user, text: {contains: "Look into {{task}}"}}
    hint: Every request needs the system message and the task. Set them aside before you drop anything.
  - &done {say: "Finished {{done}}"}
  - &line "One more line of the log, in which nothing occurs\n" # 50 bytes
  - &small {call: {name: read, arguments: {path: small.txt}}}
  - &six-small [*small, *small, *small, *small, *small, *small]
  - &note '\[\d+ bytes cut\]'

walkthrough:
  files:
    build.log: {text: "compiling one more file ... ok\n", repeat: 3000}
    errors.log: "error: price.js line 7: total is not defined\n"
    chapters/1.txt: {text: "The lighthouse keeper climbs the stairs.\n", repeat: 100}
    chapters/2.txt: {text: "A storm comes in from the western sea.\n", repeat: 100}
    chapters/3.txt: {text: "The lamp goes out just before midnight.\n", repeat: 100}
    chapters/4.txt: {text: "She lights a fire and the ship turns.\n", repeat: 100}
  model:
    - when: [build]
      call: {name: bash, arguments: {command: cat build.log errors.log}}
    - say: "The build failed at line 7 of price.js: total is not defined."
    - when: [chapters]
      call: {name: read, arguments: {path: chapters/1.txt}}
    - call: {name: read, arguments: {path: chapters/2.txt}}
    - call: {name: read, arguments: {path: chapters/3.txt}}
    - call: {name: read, arguments: {path: chapters/4.txt}}
    - say: A lighthouse keeper loses her lamp in a storm and saves a ship with a fire.

checks:
  - id: starts
    title: Sends the system message and the task, and prints the reply
    model: [*done]
    steps: [*run]
    expect: [*keeps-start, *ends]
    hint: Accept --budget BYTES, and return the messages from fit. With two short messages there is nothing to drop.

  - id: short-session
    title: Leaves a conversation alone while it fits
    needs: [starts]
    cases:
      - {name: within the budget, flags: --budget 12000, lines: 20}
      - {name: without a budget, flags: "", lines: 200}
    files:
      one.txt: "{{one}}\n"
      two.txt: "{{two}}\n"
      three.txt: "{{three}}\n"
      log.txt: {text: *line, repeat: "{{lines}}"}
    model:
      - call: {name: bash, arguments: {command: cat log.txt one.txt log.txt}}
      - call: {name: bash, arguments: {command: cat log.txt two.txt log.txt}}
      - call: {name: bash, arguments: {command: cat log.txt three.txt log.txt}}
      - *done
    steps: [{run: '{{entry}} {{flags}} -p "Look into {{task}}"', exit: 0}]
    expect:
      - request: {which: last, text: {in_order: ["{{one}}", "{{two}}", "{{three}}"], not_contains: "bytes cut]"}}
      - *ends
    hint: Measure first. Drop and cut only when the request is too large, and never without --budget.

  - id: huge-result
    title: Cuts the middle out of a huge result, and says so
    points: 2
    needs: [starts]
    files:
      start.txt: "{{start}}\n"
      log.txt: {text: *line, repeat: 2000}
      end.txt: "{{end}}\n"
    model:
      - call: {name: bash, arguments: {command: cat start.txt log.txt end.txt}, label: the long output}
      - *done
    steps: [*run]
    expect:
      - *fits
      - result: {of: the long output, text: {in_order: ["{{start}}", "{{end}}"]}}
        hint: Keep both ends of a result. An error is usually in the last lines.
      - result: {of: the long output, text: {matches: *note}}
        hint: Put a note such as [12345 bytes cut] where the middle was.
      - *keeps-start
      - *ends
    hint: When the newest round is too large by itself, cut its results until the request fits.

  - id: several-results
    title: Shares the budget among the results of one reply
    needs: [huge-result]
    files:
      a.txt: {text: "{{a}}\n", repeat: 2000}
      b.txt: {text: "{{b}}\n", repeat: 600}
      c.txt: {text: "{{c}}\n", repeat: 4000}
    model:
      - call:
          - {name: read, arguments: {path: a.txt}, label: the first file}
          - {name: read, arguments: {path: b.txt}, label: the second file}
          - {name: read, arguments: {path: c.txt}, label: the third file}
      - *done
    steps: [*run]
    expect:
      - *fits
      - result: {of: the first file, text: {contains: "{{a}}", matches: *note}}
      - result: {of: the second file, text: {contains: "{{b}}"}}
      - result: {of: the third file, text: {contains: "{{c}}", matches: *note}}
      - *ends
    hint: The budget is for the whole request. Cut every long result of the newest round, whichever tool made it, and measure again.

  - id: bytes
    title: Counts the bytes that are sent, not characters
    needs: [huge-result]
    cases:
      - {name: Chinese, text: 编译完成没有发现错误, times: 600, before: null, budget: 12000}
      - {name: quotes and newlines, text: "\"\"\n", times: 2400, before: null, budget: 12000}
      # Each round is smaller than a list of tools, so a request comes that close to the budget.
      - {name: many small rounds, text: ok, times: 1, before: [*six-small, *six-small, *small, *small, *small, *small], budget: 5000}
    files:
      small.txt: *line
      start.txt: "{{start}}\n"
      log.txt: {text: "{{text}}", repeat: "{{times}}"}
    model:
      - "{{before}}"
      - call: {name: bash, arguments: {command: cat start.txt log.txt}, label: the output}
      - *done
    steps: [{run: '{{entry}} --budget {{budget}} -p "Look into {{task}}"', exit: 0}]
    expect:
      - request: {max_bytes: "{{budget}}"}
      - result: {of: the output, text: {contains: "{{start}}"}}
      - *ends
    hint: Measure the JSON of the whole request, tools included, in bytes. A Chinese character takes three, and JSON writes a quote or a newline as two.

  - id: long-session
    title: Drops the oldest rounds of a long session, and no more than it must
    points: 2
    needs: [starts]
    files:
      log.txt: {text: *line, repeat: 28}
      old.txt: "{{old}}\n"
      previous.txt: "{{previous}}\n"
      newest.txt: "{{newest}}\n"
    model:
      - &old {call: {name: bash, arguments: {command: cat log.txt old.txt log.txt}}}
      - *old
      - *old
      - *old
      - *old
      - *old
      - call: {name: bash, arguments: {command: cat log.txt previous.txt log.txt}}
      - call: {name: bash, arguments: {command: cat log.txt newest.txt log.txt}}
      - *done
    steps: [*run]
    expect:
      - *fits
      - *keeps-start
      - request: {which: last, text: {in_order: ["{{previous}}", "{{newest}}"]}}
        hint: The last two rounds fit, so both must be there, uncut. Drop one round at a time, oldest first, and stop as soon as the request fits.
      - *ends
    hint: While the request is too large, drop the oldest round.

  - id: whole-rounds
    title: Never parts a call from its result
    points: 2
    needs: [long-session]
    cases:
      - {name: budget 9000, budget: 9000}
      - {name: budget 10500, budget: 10500}
      - {name: budget 12000, budget: 12000}
    files:
      log.txt: {text: *line, repeat: 25}
      newest.txt: "{{newest}}\n"
    model:
      - call: [&read {name: read, arguments: {path: log.txt}}, *read, *read]
      - call: [*read, *read]
      - {say: "I need to see that again.", call: [*read, *read, *read]}
      - call: [*read]
      - call: [*read, *read]
      - call: [*read, {name: read, arguments: {path: newest.txt}, label: the last file}]
      - *done
    steps: [{run: '{{entry}} --budget {{budget}} -p "Look into {{task}}"', exit: 0}]
    expect:
      - request: {max_bytes: "{{budget}}"}
      - result: {of: the last file, text: {contains: "{{newest}}"}}
      - *ends
    hint: One reply can hold several calls. Drop the reply together with all of its results.

  - id: too-small
    title: Stops with exit code 4 when nothing can fit
    needs: [starts]
    model: [*done]
    steps: [{run: '{{entry}} --budget 50 -p "Look into {{task}}"', exit: 4}]
    expect:
      - model: {requests: 0}
    hint: If even the shortest request is too large, do not send it. Throw a Failure with exit code 4.

  - id: whole-characters
    title: Never cuts a character in two
    tier: stretch
    needs: [huge-result]
    cases:
      - {name: even start, lead: ""}
      - {name: odd start, lead: x}
    files:
      start.txt: "{{start}}{{lead}}"
      log.txt: {text: 🙂, repeat: 10000}
    model:
      - call: {name: bash, arguments: {command: cat start.txt log.txt}, label: the long output}
      - *done
    steps: [*run]
    expect:
      - *fits
      - result: {of: the long output, text: {in_order: ["{{start}}", 🙂], not_contains: "\uFFFD"}}
      - *ends
    hint: Half a character reaches the model as the sign U+FFFD. Array.from(text) splits a text into whole characters.

wrong:
  silent-cut: {fails: [huge-result]}
  split-characters: {fails: [whole-characters], passes_core: true}
  count-characters: {fails: [bytes]}
  forgets-tools: {fails: [bytes]}
  drop-messages: {fails: [whole-rounds]}
  newest-only: {fails: [short-session, long-session]}
  last-messages: {fails: [starts]}
  last-result-only: {fails: [several-results]}
