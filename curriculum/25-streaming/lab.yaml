format: 1
id: "25"
slug: streaming
title: Streaming
summary: Show a reply while it is being written, and put its pieces back together.
minutes: 60
entry: agent
base: [../shared/agent]
confirm: "y"

walkthrough:
  files:
    notes.txt: "The meeting is on Tuesday.\n"
  model:
    - when: Greet me
      say: Hello! Grüß dich! 你好！Welcome to the lesson on streaming.
      split: true
    - when: What does notes.txt say
      call: {name: read, arguments: {path: notes.txt}}
    - say: It says that the meeting is on Tuesday.

define:
  - &stream '{{entry}} --stream -p "Do task {{task}}."'

checks:
  - id: streams
    title: Asks for a stream, and prints its text
    hint: 'Send "stream": true. Print each delta.content with process.stdout.write, which adds no line break.'
    model: {say: "This reply comes in several pieces, and ends with {{reply}}."}
    steps: *stream
    expect:
      - request: {has: {stream: true}, text: {contains: "{{task}}"}}
      - stdout: {contains: "This reply comes in several pieces, and ends with {{reply}}."}
      - exit: 0

  - id: live
    title: Prints the start before the rest has been sent
    hint: The model waits here until its first words are on the screen. response.text() waits for the end; loop over response.body.
    points: 3
    needs: streams
    model: {say: "First {{start}} and later {{rest}}.", hold: "First {{start}}"}
    steps: {run: *stream, timeout: 3s}
    expect:
      - stdout: {contains: "First {{start}} and later {{rest}}."}
      - exit: 0

  # A program that is not yet reading would get the halves joined. So in these
  # two checks the model waits for it, and then cuts many times.
  - id: split-lines
    title: Joins an event that arrives in two chunks
    hint: Keep what follows a chunk's last line break, and put it before the next chunk.
    points: 2
    needs: live
    model:
      say: &long >-
        Ready. Every line of {{reply}} is cut in two on its way. The network knows
        nothing of lines or events. It hands over the bytes that have arrived so far,
        and the rest when it comes. A program that parses each chunk on its own finds
        half an object, and either crashes or loses the words that were in it. One that
        keeps the unfinished line for the next round prints this reply to its very end.
      hold: Ready.
      split: true
    steps: *stream
    expect:
      - stdout: {contains: *long}
      - exit: 0

  - id: split-characters
    title: Joins a character that arrives in two chunks
    hint: "Use one TextDecoder for the whole response, and call decode(chunk, { stream: true })."
    points: 2
    needs: live
    model:
      say: &wide >-
        Ready. Grüße aus Köln, {{reply}}! 🙂
        你好，欢迎来到这一课。每个汉字占三个字节，网络可能在任何一个字节后面把它切开，所以要等字节到齐再解码。
      hold: Ready.
      split: true
    steps: *stream
    expect:
      - stdout: {contains: *wide}
      - exit: 0

  - id: tool-call
    title: Puts a tool call together from its pieces
    hint: Only the first piece has the id and the name. Add up function.arguments as text, and parse it when the stream has ended.
    points: 2
    needs: streams
    files:
      "notes/{{file}}.txt": "{{text}}\n"
    model:
      - call: {name: read, arguments: {path: "notes/{{file}}.txt"}, label: notes}
        split: true
      - say: "I have read it, {{reply}}."
    steps: *stream
    expect:
      - result: {of: notes, text: {contains: "{{text}}"}}
      - stdout: {contains: "I have read it, {{reply}}."}
      - exit: 0

  - id: two-calls
    title: Keeps two calls and the text beside them apart
    hint: Each piece's index says which call it belongs to. The message that you return holds the text as well as the calls.
    points: 2
    needs: streams
    files:
      "{{first}}.txt": "{{one}}\n"
      "{{second}}.txt": "{{two}}\n"
    model:
      - say: "I will read both, {{aside}}."
        call:
          - {name: read, arguments: {path: "{{first}}.txt"}, label: first}
          - {name: read, arguments: {path: "{{second}}.txt"}, label: second}
      - say: "I have read them, {{reply}}."
    steps: *stream
    expect:
      - result: {of: first, text: {contains: "{{one}}"}}
      - result: {of: second, text: {contains: "{{two}}"}}
      - request: {which: last, includes: {role: assistant, text: {contains: "{{aside}}"}}}
      - stdout: {in_order: ["{{aside}}", "{{reply}}"]}
      - exit: 0

  - id: broken-stream
    title: Exits with 3 when the stream breaks
    hint: Half a reply is not an answer. Do not catch and ignore errors while you read; stream.js turns them into exit code 3.
    needs: streams
    cases:
      - {name: connection lost, fault: {cut: true, always: true}}
      - {name: event is not JSON, fault: {broken_json: true, always: true}}
    model: {say: "This reply is long enough to have a middle, and never reaches {{reply}}.", faults: "{{fault}}"}
    steps: {run: *stream, timeout: 20s}
    expect:
      - model: {requests: {min: 1}}
      - exit: 3
      - stderr: {empty: false}

wrong:
  not-streamed: {fails: streams}
  chunk-is-event: {fails: [split-lines, broken-stream]}
  split-characters: {fails: split-characters}
  one-call: {fails: two-calls}
