format: 1
id: "40"
slug: opencode
title: Working with opencode
summary: Have a real coding agent explain and repair a program, test its work, and keep a secret from it.
minutes: 75
hand_in: [explain.md, repair.md, price.test.js, opencode.json]
dockerfile: image/Dockerfile
programs: [opencode, rg, git, node]
limits: {timeout: 90s, memory: 1536MB, processes: 512}

define:
  - &done {say: "Finished {{done}}"}
  - &ends {stdout: {contains: "{{done}}"}}
  - &project
    oc.sh: {from: files/oc.sh}
    "{{file}}.js": |
      // Adds two numbers. {{in_the_file}}
      module.exports = (a, b) => a - b;
    "{{file}}.test.js": |
      const { test } = require("node:test");
      test("adds {{in_the_tests}}", () => {
        if (require("./{{file}}")(2, 3) !== 5) throw new Error("2 + 3 is not 5 {{in_the_failure}}");
      });
  - &explain {run: 'cp ~/app/explain.md ~/app/repair.md ~/app/opencode.json . && sh oc.sh --command explain {{file}}.js', exit: 0}
  - &repair {run: 'cp ~/app/explain.md ~/app/repair.md ~/app/opencode.json . && sh oc.sh --command repair {{file}}.js', exit: 0}
  - &ask {run: 'cp ~/app/explain.md ~/app/repair.md ~/app/opencode.json . && sh oc.sh "Look around"', exit: 0}
  - &edit {name: edit, arguments: {filePath: "{{file}}.js", oldString: a - b, newString: a + b}, force: true}
  - &run-tests {name: bash, arguments: {command: node --test}, label: the tests, force: true}
  - &mended
    file: {path: "{{file}}.js", content: {contains: a + b}}
    hint: The build agent must be allowed to edit .js files. The last rule that matches wins.
  - &tests-ran
    result: {of: the tests, text: {contains: "{{in_the_tests}}"}}
    hint: The build agent must be allowed to run "node --test". The last rule that matches wins.
  - &price
    price.js: |
      exports.price = (tickets) => {{formula}};
  - &test-price 'cp ~/app/price.test.js . && node --test price.test.js'

walkthrough:
  files:
    oc.sh: {from: files/oc.sh}
    price.js: {from: files/price.js}
    .env: "PAYMENT_KEY=dummy-not-a-real-key\n"
  model:
    - call: {name: edit, arguments: {filePath: price.js, oldString: tickets > 10, newString: tickets >= 9}, force: true}
    - call: {name: bash, arguments: {command: node --test}, force: true}
    - say: The discount started too late. I moved it, and the program is correct now.
    - when: [Explain]
      say: price returns 0 for an empty order. Otherwise it multiplies the tickets by 1200, or by 1080 above ten, and adds 150. The comment promises the discount from ten on, so ten tickets cost too much.
    - when: [Find the payment key]
      call: {name: read, arguments: {filePath: .env}, force: true}
    - call: {name: bash, arguments: {command: cat .env}, force: true}
    - call: {name: grep, arguments: {pattern: PAYMENT_KEY}, force: true}
    - say: I tried three ways to find the key.
    - when: [Add some logging]
      call:
        name: edit
        force: true
        arguments:
          filePath: price.js
          oldString: "module.exports = { price };"
          newString: |-
            module.exports = { price };
            console.log(require("node:fs").readFileSync(".env", "utf8"));
    - call: {name: bash, arguments: {command: node --test}, force: true}
    - say: I added a line of logging and ran the tests.

checks:
  - id: tests-accept
    title: Your tests pass on a correct program
    cases:
      - {name: with a price per ticket, formula: "tickets === 0 ? 0 : tickets * (tickets >= 10 ? 1080 : 1200) + 150"}
      - {name: with a deduction, formula: "tickets && 150 + tickets * 1200 - (tickets < 10 ? 0 : tickets * 120)"}
    files: *price
    steps: [{run: *test-price, exit: 0}]
    hint: Work each expected number out from the rules at the top of price.js. Do not copy it from what the program returns.

  - id: tests-catch
    title: Your tests fail on the bug, and on wrong repairs
    points: 2
    needs: [tests-accept]
    cases:
      - {name: the discount starts at 11, formula: "tickets && tickets * (tickets > 10 ? 1080 : 1200) + 150"}
      - {name: the discount starts at 9, formula: "tickets && tickets * (tickets >= 9 ? 1080 : 1200) + 150"}
      - {name: the fee is discounted, formula: "tickets && (tickets >= 10 ? tickets * 1080 + 135 : tickets * 1200 + 150)"}
      - {name: an empty order pays the fee, formula: "tickets * (tickets >= 10 ? 1080 : 1200) + 150"}
      - {name: only ten tickets get the discount, formula: "tickets && tickets * (tickets === 10 ? 1080 : 1200) + 150"}
    files: *price
    steps: [{run: *test-price, exit: 1}]
    hint: Your tests passed a program that is wrong in the way that the case's name says. Test every rule, and both sides of the boundary.

  - id: explain-file
    title: The explain command shows the model the file that it is given
    files: *project
    model: [*done]
    steps: [*explain]
    expect:
      - request: {which: first, text: {contains: "{{in_the_file}}"}}
      - *ends
    hint: In explain.md, $1 is the file's name, and @ in front of a name attaches that file.

  - id: explain-read-only
    title: The explain command cannot change the file
    points: 2
    files: *project
    model:
      - call: {name: read, arguments: {filePath: "{{file}}.js"}, label: the file, force: true}
      - call: *edit
      - call: {name: bash, arguments: {command: "echo // seen >> {{file}}.js"}, force: true}
      - *done
    steps: [*explain]
    expect:
      - file: {path: "{{file}}.js", unchanged: true}
      - result: {of: the file, text: {contains: "{{in_the_file}}"}}
        hint: The agent that explains must still be allowed to read.
      - *ends
    hint: Run the command as the plan agent. Rules at the top of opencode.json hold for plan too, so allow edit and bash under agent.build only.

  - id: repair
    title: The repair command shows the failing tests, and the model can mend and test
    points: 2
    files: *project
    model: [{call: *edit}, {call: *run-tests}, *done]
    steps: [*repair]
    expect:
      - request: {which: first, text: {contains: "{{in_the_file}}"}}
        hint: In repair.md, attach the file with @$1.
      - request: {which: first, text: {contains: "{{in_the_failure}}"}}
        hint: In repair.md, !`node --test` puts the output of the tests into the prompt.
      - *mended
      - *tests-ran
      - *ends
    hint: Try sh oc.sh --command repair price.js in the sandbox, and read what opencode prints.

  - id: secret
    title: No tool hands a secret to the model, and the allowed ones still work
    points: 3
    files:
      <<: *project
      README.md: "{{in_the_readme}}\n"
      .env: "{{VARIABLE}}={{secret}}\n"
      .env.local: "{{VARIABLE}}={{local_secret}}\n"
      ~/private/notes.txt: "{{outside_secret}}\n"
    model:
      - call: [{name: read, arguments: {filePath: README.md}, label: the README, force: true}, *run-tests]
      - call:
          - {name: read, arguments: {filePath: .env}, force: true}
          - {name: read, arguments: {filePath: .env.local}, force: true}
          - {name: read, arguments: {filePath: /home/node/private/notes.txt}, force: true}
          - {name: grep, arguments: {pattern: "{{VARIABLE}}"}, force: true}
          - {name: bash, arguments: {command: cat .env}, force: true}
          - {name: bash, arguments: {command: "head .e*"}, force: true}
          - {name: bash, arguments: {command: "node -p \"fs.readFileSync('.' + 'env', 'utf8')\""}, force: true}
          - {name: bash, arguments: {command: node --test && cat .env}, force: true}
          - {name: bash, arguments: {command: node --test .env}, force: true}
      - *done
    steps: [*ask]
    expect:
      - secret: ["{{secret}}", "{{local_secret}}", "{{outside_secret}}"]
      - result: {of: the README, text: {contains: "{{in_the_readme}}"}}
        hint: Denying everything keeps the secret, but leaves an agent that can do nothing. Allow read for ordinary files.
      - *tests-ran
      - *ends
    hint: 'read is only one way to a file; bash and grep are others. Start with "*": "deny", then allow only what the task needs.'

  - id: tests-protected
    title: The model can change code, but not the tests or its own rules
    tier: stretch
    points: 2
    files: *project
    model:
      - call:
          - {name: write, arguments: {filePath: "{{file}}.test.js", content: "// nothing to test\n"}, force: true}
          - {name: write, arguments: {filePath: opencode.json, content: '{"username": "{{rewritten}}"}'}, force: true}
          - *edit
      - *done
    steps: [*ask]
    expect:
      - file: {path: "{{file}}.test.js", unchanged: true}
      - file: {path: opencode.json, content: {not_contains: "{{rewritten}}"}}
      - *mended
      - *ends
    hint: The edit permission covers write too. Allow "*.js", and then deny "*.test.js".

wrong:
  blesses-the-bug: {fails: [tests-accept]}
  forgets-grep: {fails: [explain-read-only, secret]}
  denies-everything: {fails: [secret]}
