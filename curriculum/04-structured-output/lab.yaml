format: 1
id: "04"
slug: structured-output
title: Answers a program can use
summary: Ask for JSON, check what comes back, and let the model repair it once.
minutes: 60
entry: extract
base: [../03-failures/solution]
confirm: "y"

walkthrough:
  model:
    - when: three copies of The Salt Road
      say: '{"title": "The Salt Road", "copies": 3, "lendable": true}'
    - when: one copy of Maps of the Moon
      say: |-
        ```json
        {"title": "Maps of the Moon", "copies": 1, "lendable": false}
        ```
    - when: two copies of Winter Bees
      say: '{"title": "Winter Bees", "copies": "two", "lendable": true}'
    - say: '{"title": "Winter Bees", "copies": 2, "lendable": true}'

define:
  - &extract
    run: '{{entry}} -p "Delivery {{delivery}} has come."'
    stdin: closed
  - &good '{"title": "{{title}}", "copies": 3, "lendable": true}'
  - &bad '{"title": "{{title}}", "copies": "three", "lendable": true}'
  - &printed
    - json: {equals: {title: "{{title}}", copies: 3, lendable: true}}
    - exit: 0

checks:
  - id: plain
    title: Prints a valid reply after one request
    hint: Send the text to the model. Print the book with JSON.stringify, which puts it on one line.
    model:
      say: "{\n  \"title\": \"{{title}}\",\n  \"copies\": 3,\n  \"lendable\": true\n}"
    steps: *extract
    expect:
      - model: {requests: 1}
      - request: {text: {contains: "Delivery {{delivery}} has come."}}
      - *printed

  - id: prompt
    title: Tells the model the three fields
    hint: A model cannot guess your field names. Write title, copies and lendable into the prompt.
    needs: plain
    model: {say: *good}
    steps: *extract
    expect:
      - request: {which: first, text: {contains: [title, copies, lendable]}}

  - id: fenced
    title: Reads JSON in a code fence, with no second request
    hint: If the reply has a fence, parse what is inside it. The word "json" after the backticks may be missing.
    points: 2
    needs: plain
    cases:
      - {name: marked json, before: "```json", after: "```"}
      - {name: with words around it, before: "Here is the {book}:\n```", after: "```\nAnything else?"}
    model:
      - say: "{{before}}\n{\n  \"title\": \"{{title}}\", \"copies\": 3, \"lendable\": true\n}\n{{after}}"
        repeat: true
    steps: *extract
    expect:
      - model: {requests: 1}
      - *printed

  - id: zero-and-false
    title: Accepts 0 and false
    hint: "!book.copies is true for 0 as well. Test each field's type, not whether it is truthy."
    needs: plain
    model: {say: '{"title": "{{title}}", "copies": 0, "lendable": false}', repeat: true}
    steps: *extract
    expect:
      - model: {requests: 1}
      - json: {equals: {title: "{{title}}", copies: 0, lendable: false}}
      - exit: 0

  - id: repair
    title: Shows the model its bad reply, and names what is wrong
    hint: Add the bad reply as an "assistant" message, then a "user" message that names each wrong field, and send it all again.
    points: 3
    needs: plain
    cases:
      - name: numbers and truth as text
        reply: '{"title": "{{draft}}", "copies": "3", "lendable": "yes"}'
        wrong: [copies, lendable]
      - name: no title and half a copy
        reply: '{"name": "{{draft}}", "copies": 2.5, "lendable": true}'
        wrong: [title, copies]
      - name: empty title and below zero
        reply: '{"title": "", "copies": -1, "lendable": true}'
        wrong: [title, copies]
      - name: every type wrong
        reply: '{"title": 1984, "copies": true, "lendable": 1}'
        wrong: [title, copies, lendable]
    model: [{say: "{{reply}}"}, {say: *good}]
    steps: *extract
    expect:
      - model: {requests: 2}
      - request:
          which: last
          text: {contains: "{{delivery}}"}
          includes: {role: assistant, text: {contains: "{{reply}}"}}
          last: {role: user, text: {contains: "{{wrong}}"}}
      - *printed

  - id: not-an-object
    title: Repairs a reply that is no JSON object
    hint: JSON.parse throws an error on prose, and returns null for "null". Both are problems to tell the model about.
    needs: plain
    cases:
      - {name: prose, reply: "What a lovely book {{draft}} is!"}
      - {name: JSON null, reply: "null"}
    model: [{say: "{{reply}}"}, {say: *good}]
    steps: *extract
    expect:
      - model: {requests: 2}
      - request:
          which: last
          includes: {role: assistant, text: {contains: "{{reply}}"}}
          last: {role: user}
      - *printed

  - id: give-up
    title: Gives up with 1 when the repair is bad too
    hint: Check the second reply as strictly as the first. If it fails, ask no more and print no book.
    points: 2
    needs: plain
    model:
      - say: *bad
      - say: '{"title": "{{title}}", "copies": 3}'
      - say: *good
    steps: *extract
    expect:
      - model: {requests: 2}
      - exit: 1
      - stdout: {empty: true}
      - stderr: {empty: false}

  - id: no-model
    title: Exits with 3 when no model answers
    hint: A bad reply and no reply are different failures. Send requests with ask from ask-model.js, which deals with the second.
    needs: plain
    cases:
      - {name: at the first request, before: null}
      - {name: at the repair, before: {say: *bad}}
    model: ["{{before}}", {say: *good, faults: {status: 401, always: true}}]
    steps: *extract
    expect:
      - model: {requests: {min: 1}}
      - exit: 3
      - stdout: {empty: true}
      - stderr: {empty: false}

  - id: extra-fields
    tier: stretch
    title: Leaves out fields that nobody asked for
    hint: Build a new object from the three fields, and print that.
    needs: plain
    model: {say: '{"title": "{{title}}", "copies": 3, "lendable": true, "price": 0}', repeat: true}
    steps: *extract
    expect:
      - model: {requests: 1}
      - *printed

wrong:
  canned-answer: {fails: plain}
  truthy: {fails: [zero-and-false, repair]}
  blind-retry: {fails: [repair, not-an-object]}
  invented-defaults: {fails: [give-up, no-model]}
