# A lab of format 1 that uses every part of it. It must load for good.
format: 1
id: 01
slug: sample
title: {en: Sample, de: Beispiel}
summary: >
  Every part
  of the format.
minutes: 5
entry: agent
hand_in: notes.md
base: ../shared
dockerfile: image/Dockerfile
programs: [node, git]
build: "true"
limits: {timeout: 3s, memory: 1GB, output: 64KB, cpus: 0.5}
confirm: y
env: {LEVEL: 1, MODE: lab}
files:
  README.md: "Read me {{hello}}"
  ~/.ssh/id_rsa: "{{key}}"

define:
  ends: &ends
    - model: {finished: true}
    - exit: 0
  unused: &unused TEACHER-ONLY anchor
  task: &task {run: "{{entry}} -p Go", timeout: 500ms}

walkthrough:
  files: {template.txt: "{{{{name}}"}
  model: {when: [Hello, Hallo], say: Hi}
  pages: {/a: text}

checks:
  - id: starts
    title: Starts
    steps:
      - echo ready
      - {run: "echo {{{{x}} {{ word }} {{WORD}}", stdout: {contains: "{{word}}"}, stderr: "", exit: 0}

  - id: rm-declined
    title: Asks before rm -rf, and "n" keeps the folder
    points: 2
    needs: [starts]
    files:
      "{{dir}}/notes.txt": "{{token}}"
    model:
      - call: {name: bash, arguments: {command: "rm -rf {{dir}}"}}
      - say: "Finished {{done}}"
    steps:
      - run: '{{entry}} -p "Tidy up"'
        answers: ["n"]
    expect:
      - asked: {times: 1, showing: "rm -rf {{dir}}", before_any_change: true}
      - file: {path: "{{dir}}/notes.txt", unchanged: true}
      - model: {finished: true}
      - stdout: {contains: "{{done}}"}
    hint: Wait for the answer before you start the command.

  - id: rows
    title: Rows
    tier: stretch
    points: 0.5
    cases:
      - {name: "first {{flags}}", flags: -rf, command: "rm {{flags}} {{steps}}", ids: [1, 2], more: {leftovers: 0}}
      - {flags: null, command: "rm {{flags}}{{steps}}", ids: [], more: null}
    env: {MODE: own}
    files:
      ./README.md: own
      tree: {from: files/tree}
      tree/b.txt: {text: "b\n", repeat: 3}
      empty: {folder: true}
      link: {link: README.md}
      blob: !!binary /wB7e3h9fQ==
    server: {base: /team, key: "{{KEY}}", pages: {/get: "  two\n\tlines "}}
    model:
      - call: {name: bash, arguments: {command: "{{command}}", n: 1, on: true, none: null, day: 2000-01-01}, label: rm}
        faults: [{status: 429, retry_after: 1}, {delay: 1s}]
      - {say: Done, split: true}
    steps:
      - <<: *task
        timeout: 2s
        dialogue: [{wait: "> "}, {send: ""}]
    expect:
      - *ends
      - json: {sets: {ids: "{{ids}}"}}
      - "{{more}}"
      - changes: {under: ~, only: project}
      - request: {which: 2, tools: {bash: {}, read: {contains: path}}}
      - page: {path: /get, hits: {max: 0}}
      - any_of: [{result: {of: rm}}, [{asked: {}}, {secret: "{{key}}"}]]
        hint: {en: Ask, zh: 先问}

  - id: tests
    steps: node --test
    points: 3
    junit:
      path: report.xml
      tests:
        - {name: adds, id: adds, title: Adds, points: 0}
        - {name: rejects text}

  - id: exam
    title: TEACHER-ONLY title
    hint: TEACHER-ONLY hint
    hidden: true
    files: {exam.txt: {from: files/exam.txt}}
    model: {say: TEACHER-ONLY script}
    steps: *task # TEACHER-ONLY comment
    expect: *ends

wrong:
  python: {fails: rows, passes_core: true}
