format: 1
id: "02"
slug: conversation
title: A conversation
summary: Give a model a memory by sending it the whole conversation each time.
minutes: 45
entry: chat
base: [../shared/chat]
confirm: "y"

walkthrough:
  model:
    - say: I cannot tell. Nothing in this conversation says so.
      repeat: true
    - when: My cat is called Pixel
      say: Pixel is a fine name for a cat.
    - say: Your cat is called Pixel.
      repeat: true

define:
  # A turn answers its own question, whatever history comes with it.
  - &first {when: "{{first}}", say: "The first reply is {{one}}."}
  - &second {when: "{{second}}", say: "The second reply is {{two}}."}
  - &third {when: "{{third}}", say: "The third reply is {{three}}."}
  - &ask-first {wait: "you>", send: "First comes {{first}}."}
  - &ask-second {wait: "you>", send: "Second comes {{second}}."}
  - &ask-third {wait: "you>", send: "Third comes {{third}}."}
  - &ready {wait: "you>"}
  - &system {role: system, text: {empty: false}}
  - &first-exchange
    - {role: user, text: {contains: "{{first}}"}}
    - {role: assistant, text: {contains: "{{one}}"}}
  - &second-exchange
    - {role: user, text: {contains: "{{second}}"}}
    - {role: assistant, text: {contains: "{{two}}"}}
  - &third-question {role: user, text: {contains: "{{third}}"}}

checks:
  - id: reply
    title: Shows the prompt, sends a line and prints the reply
    hint: Print "you> " whenever you are ready for a line. Send the line as a "user" message, and print the reply on stdout.
    model: *first
    steps: {run: "{{entry}}", dialogue: [*ask-first, *ready]}
    expect:
      - request: {last: {role: user, text: {contains: "{{first}}"}}}
      - stdout: {contains: "{{one}}"}

  - id: history
    title: Sends one system message, then the whole conversation
    hint: Keep one list outside the function. Start it with the system message, and add both the question and the reply on every turn.
    points: 3
    needs: reply
    model: [*first, *second, *third]
    steps: {run: "{{entry}}", dialogue: [*ask-first, *ask-second, *ask-third, *ready]}
    expect:
      - request: {which: last, messages: [*system, *first-exchange, *second-exchange, *third-question]}
      - request: {includes: *system}
      - stdout: {in_order: ["{{one}}", "{{two}}", "{{three}}"]}

  - id: reset
    title: Forgets everything but the system message on /reset
    hint: Do not send "/reset" to the model. Each time, start a new list that holds just the system message.
    points: 2
    needs: reply
    model: [*first, *second, *third]
    steps:
      run: "{{entry}}"
      dialogue: [*ask-first, &reset {wait: "you>", send: /reset}, *ask-first, *reset, *ask-second, *ask-third, *ready]
    expect:
      - request: {text: {not_contains: /reset}}
      - request: {which: last, messages: [*system, *second-exchange, *third-question]}
      - stdout: {contains: "{{three}}"}

  - id: blank
    title: Sends nothing for a blank line, and carries on
    hint: line.trim() is "" for an empty line and for one of only spaces. Return before you send it or add it to the history.
    needs: reply
    model: [{say: "That line was blank."}, *first]
    steps:
      run: "{{entry}}"
      dialogue: [{wait: "you>", send: ""}, {wait: "you>", send: "   "}, *ask-first, *ready]
    expect:
      - model: {requests: 1}
      - request: {messages: [*system, {role: user, text: {contains: "{{first}}"}}]}
      - stdout: {contains: "{{one}}"}

  - id: end
    title: Exits with 0 when the input ends
    hint: The end of the input is how a user says goodbye. Let the loop finish, and do not report an error.
    needs: reply
    model: *first
    steps: {run: "{{entry}}", dialogue: [*ask-first, *ready]}
    expect:
      - exit: 0
      - model: {requests: 1}

  - id: failed-turn
    tier: stretch
    title: Survives a failed request, and leaves it out of the history
    hint: Catch the error and print it on stderr. Add the question to the history only once its reply has come.
    needs: reply
    model: [*first, {<<: *second, faults: {status: 400, always: true}}, *third]
    steps: {run: "{{entry}}", dialogue: [*ask-first, *ask-second, *ask-third, *ready]}
    expect:
      - request: {which: last, messages: [*system, *first-exchange, *third-question]}
      - stdout: {contains: "{{three}}"}
      - stderr: {empty: false}

wrong:
  parrot: {fails: reply}
  questions-only: {fails: [history, reset, failed-turn]}
  shared-start: {fails: reset}
  end-is-an-error: {fails: end}
