format: 1
id: "01"
slug: first-call
title: Your first call
summary: Send a question to a model over HTTP, and print its reply.
minutes: 45
entry: ask
confirm: "y"

walkthrough:
  model:
    - say: I am a scripted model, and know only the questions in the lesson.
    - when: What is a language model
      say: A program that continues a text, one small piece at a time.
    - when: What does "token" mean
      say: A token is one of those pieces, often a word or a part of one.

define:
  - &model
    - say: "The answer is {{reply}}."
  - &ask
    run: '{{entry}} -p "What is {{question}}?"'
    stdin: closed
  - &answered
    - stdout: {contains: "{{reply}}"}
    - exit: 0

checks:
  - id: request
    title: Sends the question to the model, once
    hint: POST a JSON body with the model "lab" and the question as a "user" message. The lesson's first command shows all of it.
    points: 2
    model: *model
    steps: *ask
    expect:
      - model: {requests: 1, finished: true}
      - request:
          has: {model: lab}
          last: {role: user, text: {contains: "What is {{question}}?"}}

  - id: reply
    title: Prints the reply's text and nothing else
    hint: The text is in choices[0].message.content. Print whatever else you want to see with console.error.
    points: 2
    needs: request
    model:
      - say: &two-lines "The answer is {{reply}}.\nIt has a \"second\" line."
    steps: *ask
    expect:
      - stdout: *two-lines
      - exit: 0

  - id: any-question
    title: Sends quotes, line breaks and Chinese unchanged
    hint: Build an object and let JSON.stringify write it. It escapes what needs escaping.
    needs: request
    model: *model
    steps:
      run: |-
        {{entry}} -p 'What does "{{question}}" mean in C:\notes?
        请用中文回答。'
      stdin: closed
    expect:
      - request:
          last:
            role: user
            text:
              contains: |-
                What does "{{question}}" mean in C:\notes?
                请用中文回答。
      - *answered

  - id: address
    title: Takes the server's address from AI_URL
    hint: This check moves the server. Start the URL with process.env.AI_URL, and add /v1/chat/completions.
    needs: request
    server: {base: "/{{team}}"}
    model: *model
    steps: *ask
    expect: *answered

  - id: key
    title: Takes the key from OPENAI_API_KEY
    hint: This check changes the key. The authorization header is "Bearer ", then process.env.OPENAI_API_KEY.
    needs: request
    server: {key: "{{key}}"}
    model: *model
    steps: *ask
    expect: *answered

  - id: usage
    title: Without a question, explains itself and exits with 2
    hint: Look for the question before you call the model. If there is none, write a line with console.error and return 2.
    needs: request
    model: *model
    steps: {run: "{{entry}}", stdin: closed}
    expect:
      - model: {requests: 0}
      - exit: 2
      - stderr: {empty: false}

wrong:
  whole-response: {fails: reply}
  glued-json: {fails: any-question}
  fixed-settings: {fails: [address, key]}
  no-usage: {fails: usage}
