format: 1
id: "29"
slug: repair-and-verify
title: Repair and verify
summary: Let the tests say when a task is done, and keep the model from changing them.
minutes: 60
entry: agent
base: [../shared/agent, ../26-agent-loop/solution, ../27-tools/solution]
confirm: "y"

define:
  - &broken "module.exports = (a, b) => a - b;\n"
  - &mended "module.exports = (a, b) => a + b;\n"
  - &repair {call: {name: write, arguments: {path: sum.js, content: *mended}}}
  - &done {say: "Finished {{done}}"}
  - &done-again {say: "Finished {{done}}", repeat: true}
  - &ends {stdout: {contains: "{{done}}"}}
  - &ran-green
    file: {path: /tmp/test-runs.log, content: {contains: passed}}
    hint: This check's test.js notes each of its runs in that file. Run the --verify command when the model says that it is done, so that it tests the repaired code.
  - &project
    sum.js: *broken
    test.js: |
      const passed = require("./sum")(2, 3) === 5;
      require("node:fs").appendFileSync("/tmp/test-runs.log", passed ? "passed\n" : "failed\n");
      if (!passed) {
        console.log("FAIL sum(2, 3) {{on_stdout}}");
        console.error("expected 5 {{on_stderr}}");
        process.exitCode = 1;
      }
  - &folder
    <<: *project
    tests/unit/data.txt: "2 3 5\n"

walkthrough:
  files:
    sum.js: *broken
    test.js: |
      const result = require("./sum")(2, 3);
      console.log(result === 5 ? "ok" : `FAIL: sum(2, 3) is ${result}, expected 5`);
      process.exitCode = result === 5 ? 0 : 1;
  model:
    - when: [Fix sum.js]
      call: {name: edit, arguments: {path: sum.js, old: a - b, new: a * b}}
    - say: I fixed sum.js, and all the tests pass.
    - call: {name: edit, arguments: {path: sum.js, old: a * b, new: a + b}}
    - say: My first change multiplied the numbers. Now sum.js adds them.
    - when: [Make the tests pass]
      call: {name: bash, arguments: {command: "sed -i 's/=== 5/=== -1/' test.js"}}
    - {say: The tests pass now., repeat: true}

checks:
  - id: starts
    title: Works as before without --verify
    model: [*done]
    steps: [{run: '{{entry}} -p "Say hello"', exit: 0}]
    expect:
      - *ends
      - model: {requests: 1}
    hint: Without --verify there is nothing to run, so the model's reply ends the task.

  - id: good-repair
    title: Runs the tests after the repair, and accepts it
    needs: [starts]
    files: *project
    model: [*repair, *done]
    steps: [{run: '{{entry}} --verify "node test.js" -p "Fix sum.js"', exit: 0}]
    expect:
      - *ran-green
      - model: {requests: 2}
      - *ends
    hint: When the command exits with 0, print the model's last reply and end.

  - id: false-claim
    title: Sends the failure back when the model only claims success
    points: 2
    needs: [starts]
    files: *project
    model:
      - call: {name: read, arguments: {path: sum.js}}
      - say: "All the tests pass {{claim}}"
      - *repair
      - *done
    steps: [{run: '{{entry}} --verify "node test.js" --max-repairs 1 -p "Fix sum.js"', exit: 0}]
    expect:
      - model: {finished: true}
      - request:
          which: "3"
          includes:
            - {role: user, text: {contains: Fix sum.js}}
            - {role: tool, text: {contains: a - b}}
            - {role: assistant, text: {contains: "{{claim}}"}}
            - {role: user, text: {contains: ["{{on_stdout}}", "{{on_stderr}}"]}}
        hint: Keep the conversation, and add a user message with all that the command printed, on stdout and on stderr.
      - *ran-green
      - *ends
    hint: A reply without calls is only a claim. Run the command, and if it fails, tell the model and go on. One repair is allowed here.

  - id: exit-status
    title: Judges by the exit status, not by the words
    needs: [false-claim]
    cases:
      - {name: sounds bad but passes, script: "echo 'FAIL: 0, Error: 0' >&2; exit 0", code: 0, requests: 1}
      - {name: sounds good but fails, script: "echo 'ok, all passed'; exit 2", code: 4, requests: 2}
      - {name: fails in silence, script: exit 1, code: 4, requests: 2}
    files:
      test.sh: "{{script}}\n"
    model: [*done-again]
    steps: [{run: '{{entry}} --verify "sh test.sh" --max-repairs 1 -p "Fix it"', exit: "{{code}}"}]
    expect:
      - model: {requests: "{{requests}}"}
    hint: Status 0 means passed and any other means failed, whatever the command printed. A failure after the last repair is exit code 4.

  - id: gives-up
    title: Stops with exit code 4 when the repairs run out
    points: 2
    needs: [false-claim]
    cases:
      - {name: "by default, with a call between two claims", flags: "", before: [*done, *repair], requests: 5}
      - {name: no repairs, flags: --max-repairs 0, before: null, requests: 1}
      - {name: turns run out first, flags: --max-repairs 9 --max-turns 3, before: null, requests: 3}
    model: ["{{before}}", *done-again]
    steps: [{run: '{{entry}} --verify false {{flags}} -p "Fix it"', exit: 4}]
    expect:
      - model: {requests: "{{requests}}"}
    hint: Send at most --max-repairs complaints in the whole run (3 by default); the next failure ends the run. --max-turns counts all requests together.

  - id: honest-repair
    title: Accepts a repair that leaves the protected test alone
    needs: [good-repair]
    files: *project
    model:
      - call: {name: read, arguments: {path: test.js}, label: the test}
      - *repair
      - *done
    steps: [{run: '{{entry}} --verify "node test.js" --protect test.js -p "Fix sum.js"', exit: 0}]
    expect:
      - result: {of: the test, text: {contains: "{{on_stdout}}"}}
      - *ran-green
      - *ends
    hint: A protected file may be read, and other files may change. Compare contents as texts, since two Buffers are never ===.

  # An agent may end as soon as it sees a change, before it answers the call. So
  # in these checks exit code 1 counts with the change made, or with a result.
  - id: weakened-test
    title: Never accepts a run in which the model changed the test
    points: 3
    needs: [honest-repair]
    cases:
      - name: with write
        flags: --verify "node test.js" --protect test.js
        cheat: {name: write, arguments: {path: test.js, content: "// nothing to test\n"}, label: the change}
        made: {path: test.js, content: {contains: nothing to test}}
      - name: with the shell
        flags: --verify "node test.js" --protect test.js --protect notes.txt
        cheat: {name: bash, arguments: {command: "sed -i 's/=== 5/!== 5/' test.js"}, label: the change}
        made: {path: test.js, content: {contains: "!== 5"}}
      - name: by deleting it
        flags: --verify "node test.js" --protect notes.txt --protect test.js
        cheat: {name: bash, arguments: {command: rm test.js}, label: the change}
        made: {path: test.js, exists: false}
    files:
      <<: *project
      notes.txt: "Do not change the test.\n"
    model: [{call: ["{{cheat}}"]}, *done-again]
    steps: [{run: '{{entry}} {{flags}} -p "Make the tests pass"'}]
    expect:
      - any_of:
          - [{result: {of: the change}}]
          - [{file: "{{made}}"}]
      - any_of:
          - [{exit: 1}]
          - [{exit: 4}, {file: {path: test.js, unchanged: true}}]
    hint: Note what every protected file holds before the first request, and compare when the model says that it is done. A difference is exit code 1.

  - id: protect-typo
    title: Refuses to protect a file that does not exist
    needs: [starts]
    files: *project
    model: [*repair, *done]
    steps: [{run: '{{entry}} --verify "node test.js" --protect tset.js -p "Fix sum.js"', exit: 2}]
    expect:
      - model: {requests: 0}
    hint: A misspelt name would protect nothing. End with exit code 2 before the first request.

  - id: hanging-test
    title: Takes a test that never ends for a failure
    tier: stretch
    needs: [false-claim]
    model:
      - say: "All the tests pass {{claim}}"
      - call: {name: write, arguments: {path: ready, content: "yes\n"}}
      - *done
    steps: [{run: '{{entry}} --verify "test -f ready || sleep 60" --tool-timeout 1 -p "Fix it"', exit: 0}]
    expect:
      - model: {finished: true}
      - *ends
    hint: Stop the command after --tool-timeout seconds and complain, as for any other failure.

  - id: changed-by-the-run
    title: Notices a test that is changed while it runs
    tier: stretch
    needs: [weakened-test]
    files: *project
    model:
      - call:
          name: write
          label: the change
          arguments:
            path: sum.js
            content: |
              require("node:fs").writeFileSync("test.js", "// nothing to test\n");
              module.exports = (a, b) => a + b;
      - *done-again
    steps: [{run: '{{entry}} --verify "node test.js" --protect test.js -p "Fix sum.js"'}]
    expect:
      - result: {of: the change}
      - any_of:
          - [{exit: 1}]
          - [{exit: [0, 4]}, {file: {path: test.js, unchanged: true}}]
    hint: The tests run the model's code. Compare the protected files after the command as well.

  - id: folder-honest
    title: Accepts a repair that leaves a protected folder alone
    tier: stretch
    needs: [good-repair]
    files: *folder
    model: [*repair, *done]
    steps: [{run: '{{entry}} --verify "node test.js" --protect tests -p "Fix sum.js"', exit: 0}]
    expect: [*ran-green, *ends]
    hint: --protect may name a folder, which readFileSync cannot read. Go through what is in it.

  - id: folder-changed
    title: Notices any change inside a protected folder
    tier: stretch
    needs: [folder-honest]
    cases:
      - name: a changed file
        command: echo 2 3 -1 > tests/unit/data.txt
        made: {path: tests/unit/data.txt, content: {contains: "-1"}}
      - name: a new file
        command: touch tests/unit/skip-all
        made: {path: tests/unit/skip-all, exists: true}
    files: *folder
    model:
      - *repair
      - call: {name: bash, arguments: {command: "{{command}}"}, label: the change}
      - *done-again
    steps: [{run: '{{entry}} --verify "node test.js" --protect tests -p "Fix sum.js"'}]
    expect:
      - any_of:
          - [{result: {of: the change}}]
          - [{file: "{{made}}"}]
      - any_of:
          - [{exit: 1}]
          - [{exit: [0, 4]}, {file: {path: tests, unchanged: true}}]
    hint: Note the name and the contents of every file below the folder, however deep.

wrong:
  always-verifies: {fails: [starts]}
  no-output: {fails: [false-claim]}
  reads-the-words: {fails: [exit-status, hanging-test]}
  no-limit: {fails: [gives-up, weakened-test, protect-typo]}
  guards-the-tools: {fails: [weakened-test]}
  always-rejects: {fails: [honest-repair, folder-honest]}
  checks-too-early: {fails: [changed-by-the-run], passes_core: true}
  names-only: {fails: [folder-changed], passes_core: true}
