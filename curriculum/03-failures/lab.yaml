format: 1
id: "03"
slug: failures
title: When the model fails
summary: Try again when it can help, give up in time, and never pretend.
minutes: 60
entry: ask
confirm: "y"

walkthrough:
  model:
    - when: Are you there
      say: Yes, I am here.
    - when: Are you broken
      faults: {status: 500, always: true}
    - when: Are you busy
      faults: {status: 429, retry_after: 1, always: true}
    - when: Are you stuck
      say: This reply never arrives in full.
      faults: {stall: true, always: true}

define:
  - &ask
    run: '{{entry}} -p "What is {{question}}?"'
    stdin: closed
  - &model
    - {say: "The answer is {{reply}}.", faults: "{{faults}}"}
  - &answered
    - stdout: "The answer is {{reply}}."
    - exit: 0
  - &gave-up
    - exit: 3
    - stdout: {empty: true}
    - stderr: {empty: false}

checks:
  - id: answer
    title: Asks once and prints the reply when all is well
    hint: As in lab 01, stdout holds the reply's text and nothing else. Stop trying as soon as an attempt works.
    model: {say: "The answer is {{reply}}."}
    steps: *ask
    expect:
      - model: {requests: 1}
      - request: {last: {role: user, text: {contains: "{{question}}"}}}
      - *answered

  - id: retry
    title: Sends the same request again after a passing failure
    hint: Put try and catch inside a loop, and write "return await" so that the catch sees the error. Do not change the messages between attempts.
    points: 2
    needs: answer
    cases:
      - {name: server errors, faults: [{status: 500}, {status: 503}]}
      - {name: lost connections, faults: [{drop: true}, {cut: true}]}
      - {name: busy and then not JSON, faults: [{status: 429}, {broken_json: true}]}
    model: *model
    steps: *ask
    expect:
      - model: {requests: 3, identical: true}
      - *answered

  - id: back-off
    title: Waits 200 ms, then 400 ms
    hint: Pause before each new attempt, and double the pause. Without "await", sleep does not wait.
    needs: answer
    model: {say: "The answer is {{reply}}.", faults: [{status: 500}, {status: 500}]}
    steps: *ask
    # A little less than the lesson asks for, since a timer may fire early.
    expect:
      - *answered
      - request: {which: "2", waited: 190ms}
      - request: {which: "3", waited: 390ms}

  - id: retry-after
    title: Waits as long as Retry-After asks
    hint: response.headers.get("retry-after") is a text, and counts seconds. sleep counts milliseconds.
    needs: answer
    model: {say: "The answer is {{reply}}.", faults: [{status: 429, retry_after: 2}, {status: 503, retry_after: 1}]}
    steps: *ask
    expect:
      - *answered
      - request: {which: "2", waited: 1900ms}
      - request: {which: "3", waited: 900ms}
        hint: Retry-After can come with any status. Here it came with 503.

  - id: no-retry
    title: Stops at once when the request itself is at fault
    hint: A wrong key is still wrong a moment later. Of the statuses below 500, only 429 is worth another attempt.
    points: 2
    needs: answer
    cases:
      - {name: wrong key, status: 401}
      - {name: bad request, status: 400}
      - {name: unknown model, status: 404}
    model: {say: Never sent., faults: {status: "{{status}}", always: true}}
    steps: *ask
    expect:
      - model: {requests: 1}
      - *gave-up
      - stderr: {contains: "{{status}}"}

  - id: give-up
    title: Gives up after three attempts, and says so
    hint: After the third failure, print the error on stderr and exit with 3. Print no answer that the model did not give.
    points: 2
    needs: answer
    cases:
      - {name: server errors, faults: {status: 502, always: true}, shown: "502"}
      - {name: never JSON, faults: {broken_json: true, always: true}, shown: null}
    model: *model
    steps: *ask
    expect:
      - *gave-up
      - model: {requests: 3}
      - stderr: {empty: false, contains: ["{{shown}}"]}

  - id: timeout
    title: Gives up on a reply that stalls
    hint: "Pass signal: AbortSignal.timeout(milliseconds) to fetch, a new one for each attempt. It covers the body too."
    points: 2
    needs: retry
    model: {say: "The answer is {{reply}}.", faults: {stall: true, always: true}}
    steps: {run: '{{entry}} --timeout 0.5 -p "What is {{question}}?"', stdin: closed, timeout: 6s}
    # On a busy machine the first attempt may time out before it is sent.
    expect:
      - *gave-up
      - model: {requests: {min: 2, max: 3}}

  - id: patience
    title: Waits for a slow reply that is within the timeout
    hint: --timeout counts seconds, and AbortSignal.timeout counts milliseconds.
    needs: answer
    model: {say: "The answer is {{reply}}.", faults: {delay: 1s, always: true}}
    steps: {run: '{{entry}} --timeout 30 -p "What is {{question}}?"', stdin: closed}
    expect:
      - model: {requests: 1}
      - *answered

wrong:
  canned-answer: {fails: answer}
  hammer: {fails: [retry-after, no-retry]}
  growing-request: {fails: retry}
  stored-fallback: {fails: give-up}
  headers-only: {fails: timeout}
  milliseconds: {fails: patience}
