format: 1
id: "25"
slug: streaming
title:
  en: Streaming
  de: Streaming
  zh: 流式输出
summary:
  en: Show a reply while it is being written, and put its pieces back together.
  de: Eine Antwort zeigen, während sie entsteht, und ihre Stücke wieder zusammensetzen.
  zh: 边生成边显示回复，再把片段拼回完整的消息。
part: {en: Build an agent, de: Einen Agenten bauen, zh: 构建智能体}
minutes: 60
entry: agent
base: [../shared/agent]
packages: any
tools: adapt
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

# Timing decides where a stream of more than 4 KB, or about 250 characters, is cut on its way. So a
# check that has such a reply splits one on purpose, and a program that cannot join chunks always fails it.
checks:
  - id: streams
    title:
      en: Asks for a stream, and prints its text
      de: Fordert einen Stream an und gibt seinen Text aus
      zh: 请求流式响应，并打印其中的文本
    rules: [prints]
    hint:
      en: 'Send "stream": true. Print each delta''s content as it is, with [[js:process.stdout.write||py:print(…, end="")]], which adds no line break. Spaces alone are text too, and only the whole line "data: [DONE]" ends the stream.'
      de: 'Senden Sie "stream": true. Geben Sie den content jedes Deltas unverändert aus, mit [[js:process.stdout.write||py:print(…, end="")]], also ohne Zeilenumbruch. Auch bloße Leerzeichen sind Text, und nur die ganze Zeile "data: [DONE]" beendet den Stream.'
      zh: '发送 "stream": true。用 [[js:process.stdout.write||py:print(…, end="")]] 原样打印每个增量的 content，不要加换行。只有空格的片段也是文本；只有整行 "data: [DONE]" 才表示流结束。'
    hints:
      - en: 'The starter passes this check. Compare what you changed with it: does anything add, trim or repeat text?'
        de: 'Die Vorlage besteht diese Prüfung. Sehen Sie Ihre Änderungen durch: Wo wird Text ergänzt, gekürzt oder wiederholt?'
        zh: 起始代码本来就能通过这项检查。看看你改过的地方：有没有添加、删减或重复文本？
      - en: 'Only a whole line that equals data: [DONE] ends the stream. The same words inside an event are text, and so is a piece of nothing but spaces.'
        de: 'Nur eine ganze Zeile, die genau data: [DONE] lautet, beendet den Stream. In einem Ereignis sind dieselben Wörter Text, ebenso ein Stück aus lauter Leerzeichen.'
        zh: '只有整行恰好是 data: [DONE] 才表示流结束。同样的字出现在事件里就是文本，全是空格的片段也是文本。'
      - &cut-too
        en: A long reply also comes in chunks that end inside a line or a character. If only that case fails, get the two checks on chunks to pass first.
        de: Auch eine lange Antwort kommt in Blöcken, die mitten in einer Zeile oder einem Zeichen enden. Scheitert nur dieser Fall, lösen Sie zuerst die beiden Prüfungen zu Blöcken.
        zh: 长回复的数据块也会在行或字符的中间结束。如果只有这个用例失败，先通过关于数据块的那两项检查。
    cases:
      - {name: a sentence, cut: false, length: 13, script: ascii, text: "This reply on § 3 comes in several pieces, and ends with {{reply}}."}
      # A piece has 20 bytes. Wherever the cuts fall, two in a row hold only spaces, and one a whole "data: [DONE]".
      - name: text that looks like events
        cut: false
        length: 13
        script: ascii
        text: "  See § 3:\n\n                                                            data: [DONE]\ndata: [DONE]\ndata: [DONE]\ndata: [DONE]\n\nends a stream, {{reply}}."
      - {name: a long reply in many scripts, cut: true, length: 12000, script: all, text: "§ 3 says: {{reply}}"}
      - {name: awkward text, cut: false, length: 13, script: ascii, text: "\n\n § 3 says:\n{{awkward}}{{blank_lines}}{{reply}} \t \n"}
    draw:
      # Some HTTP libraries end a line at U+0085, which the server does not escape.
      texts: {awkward: text, without: line-separator}
      awkward: {join: "{{texts}}", separator: "\n"}
      breaks: {size: 60}
      blank_lines: {join: {for break in breaks: "\n"}, separator: ""}
      reply: {length: "{{length}}", script: "{{script}}"}
    model: {say: "{{text}}", split: "{{cut}}"}
    steps: *stream
    expect:
      - request: {has: {stream: true}, text: {contains: "{{task}}"}}
      - stdout: {contains: "{{text}}"}
      - stdout: {matches: '^[^§]*§[^§]*$', meaning: &means-once {
            en: 'the sign "§" of the reply exactly once',
            de: 'das Zeichen "§" der Antwort genau einmal',
            zh: '回复中的 "§"，且只出现一次'}}
        hint:
          en: Print the text once. After the last piece it is on the screen already.
          de: Geben Sie den Text nur einmal aus. Nach dem letzten Stück steht er schon auf dem Bildschirm.
          zh: 文本只打印一次。最后一个片段到达后，它已经在屏幕上了。
      - exit: 0

  - id: live
    title:
      en: Prints the start before the rest has been sent
      de: Gibt den Anfang aus, bevor der Rest gesendet ist
      zh: 其余内容还没发出，开头就已打印
    rules: [at-once]
    hint:
      en: The model waits here until its first words are on the screen. Do not wait for the end of the response, and do not let them sit in a buffer.
      de: Das Modell wartet hier, bis seine ersten Wörter auf dem Bildschirm stehen. Warten Sie nicht auf das Ende der Antwort, und lassen Sie sie in keinem Puffer liegen.
      zh: 这里模型会等到开头几个词出现在屏幕上才继续。不要等整个响应结束，也不要让它们留在缓冲区里。
    hints:
      - en: "[[js:response.text()||py:response.read()]] returns only when the whole body has come."
        de: "[[js:response.text()||py:response.read()]] kehrt erst zurück, wenn der ganze Inhalt da ist."
        zh: "[[js:response.text()||py:response.read()]] 要等整个响应体到齐才返回。"
      - en: Loop with [[js:for await (const chunk of response.body)||py:for line in response]], and print with [[js:process.stdout.write(text)||py:print(text, end="", flush=True)]].
        de: Nutzen Sie die Schleife [[js:for await (const chunk of response.body)||py:for line in response]] und geben Sie mit [[js:process.stdout.write(text)||py:print(text, end="", flush=True)]] aus.
        zh: 用 [[js:for await (const chunk of response.body)||py:for line in response]] 循环，用 [[js:process.stdout.write(text)||py:print(text, end="", flush=True)]] 打印。
    points: 3
    needs: streams/a sentence
    cases:
      - name: the first words
        turns: {say: &first-words "First {{start}} and later {{rest}}.", hold: "First {{start}}"}
        text: *first-words
        ending: {exit: 0}
      # A program that loses the call ends early, and fails only the checks on calls.
      - name: late in a reply and after a tool call
        turns:
          - {say: &late "{{opening}}\nFirst {{start}} and later {{rest}}.", hold: "First {{start}}", call: {name: read, arguments: {path: notes.txt}}}
          - {say: "Then {{again}} and at last {{end}}.", hold: "Then {{again}}"}
        text: *late
        ending: null
    draw: {opening: {length: 200}}
    files: {notes.txt: "{{note}}\n"}
    model: "{{turns}}"
    steps: {run: *stream, timeout: 5s}
    expect:
      - stdout: {contains: "{{text}}"}
      - "{{ending}}"

  # A program that is not yet reading would get the halves joined. So in these
  # two checks the model waits for it, and then cuts many times.
  - id: split-lines
    title:
      en: Joins an event that arrives in two chunks
      de: Fügt ein Ereignis aus zwei Blöcken zusammen
      zh: 能拼接分两块到达的事件
    rules: [split]
    hint:
      en: Parse only whole lines. [[js:Keep what follows a chunk's last line break, and put it before the next chunk||py:A loop over the response gives you just those]].
      de: Werten Sie nur ganze Zeilen aus. [[js:Heben Sie auf, was hinter dem letzten Zeilenumbruch eines Blocks steht, und setzen Sie es vor den nächsten||py:Eine Schleife über response liefert genau diese]].
      zh: 只解析完整的行。[[js:留下数据块最后一个换行之后的部分，放到下一块前面||py:直接遍历 response 得到的就是完整的行]]。
    hints:
      - en: Print each chunk on stderr, and look at where it ends. Could you parse its last line?
        de: Geben Sie jeden Block auf stderr aus und sehen Sie nach, wo er endet. Ließe sich seine letzte Zeile parsen?
        zh: 把每个数据块打印到 stderr，看看它在哪里结束。它的最后一行能解析吗？
      - en: '[[js:Declare a string unfinished before the loop. Split unfinished plus the new text at the line breaks, and pop the last part back into it||py:Write for raw in response, in place of read or read1. Each raw is one whole line]].'
        de: '[[js:Legen Sie vor der Schleife einen String unfinished an. Teilen Sie unfinished samt neuem Text an den Zeilenumbrüchen und legen Sie den letzten Teil mit pop wieder dort ab||py:Schreiben Sie for raw in response statt read oder read1. Jedes raw ist eine ganze Zeile]].'
        zh: '[[js:在循环之前声明字符串 unfinished。把它和新文本接起来按换行拆分，再用 pop 把最后一段存回去||py:用 for raw in response 代替 read 或 read1，每个 raw 都是完整的一行]]。'
    points: 2
    needs: live/the first words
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
    title:
      en: Joins a character that arrives in two chunks
      de: Fügt ein Zeichen aus zwei Blöcken zusammen
      zh: 能拼接分两块到达的字符
    rules: [split]
    hint:
      en: "Do not decode each chunk by itself. [[js:Use one TextDecoder for the whole response, and call decode(chunk, { stream: true })||py:Decode whole lines]]."
      de: "Dekodieren Sie nicht jeden Block für sich. [[js:Nutzen Sie einen TextDecoder für die ganze Antwort und rufen Sie decode(chunk, { stream: true }) auf||py:Dekodieren Sie ganze Zeilen]]."
      zh: "不要单独解码每个数据块。[[js:整个响应共用一个 TextDecoder，并调用 decode(chunk, { stream: true })||py:按完整的行解码]]。"
    hints:
      - en: In UTF-8, ü takes two bytes and 你 three. What does your program do with a chunk that ends after the first of them?
        de: In UTF-8 braucht ü zwei Bytes und 你 drei. Was macht Ihr Programm mit einem Block, der nach dem ersten davon endet?
        zh: 在 UTF-8 里，ü 占两个字节，“你”占三个。数据块在第一个字节之后就结束时，你的程序会怎么做？
      - en: '[[js:Create the TextDecoder before the loop. It holds back half a character only if the same decoder gets the next chunk||py:Find the line first, while it is still bytes, and call decode on that line]].'
        de: '[[js:Erzeugen Sie den TextDecoder vor der Schleife. Ein halbes Zeichen kann er nur ergänzen, wenn er auch den nächsten Block bekommt||py:Bestimmen Sie die Zeile, solange sie noch aus Bytes besteht, und rufen Sie erst dann decode auf]].'
        zh: '[[js:在循环之前创建 TextDecoder。只有下一块也交给同一个解码器，它才能补全半个字符||py:先在字节上分出整行，再对这一行调用 decode]]。'
    points: 2
    needs: live/the first words
    model:
      say: &wide >-
        Ready. Grüße aus Köln, {{reply}}, and a smile: 🙂, or two: 🙂.
        你好，欢迎来到这一课。每个汉字占三个字节，网络可能在任何一个字节后面把它切开，所以要等字节到齐再解码。
      hold: Ready.
      split: true
    steps: *stream
    expect:
      - stdout: {contains: *wide}
      - exit: 0

  - id: tool-call
    title:
      en: Puts a tool call together from its pieces
      de: Setzt einen Werkzeugaufruf aus seinen Stücken zusammen
      zh: 把片段拼成工具调用
    rules: [calls, prints]
    hint:
      en: Only the first piece has the id and the name. Add up the function's arguments as text, and parse them when the stream has ended.
      de: Nur das erste Stück hat ID und Namen. Hängen Sie die arguments als Text aneinander und werten Sie sie erst am Ende des Streams aus.
      zh: 只有第一个片段带 id 和名字。把 arguments 当作文本依次拼接，等流结束后再解析。
    hints:
      - en: Print each delta's tool_calls on stderr. Which members come once, and which in every piece?
        de: Geben Sie die tool_calls jedes Deltas auf stderr aus. Welche Felder kommen einmal, welche in jedem Stück?
        zh: 把每个增量的 tool_calls 打印到 stderr。哪些字段只出现一次，哪些每个片段都有？
      - en: At the first piece, make a call with its id, the type "function", its name and empty arguments. Append each piece's arguments untrimmed, and put the list of calls into the reply's tool_calls.
        de: Legen Sie beim ersten Stück einen Aufruf mit id, dem type "function", dem Namen und leeren arguments an. Hängen Sie die arguments jedes Stücks ungekürzt an und setzen Sie die Liste als tool_calls in die Antwort.
        zh: 收到第一个片段时，用它的 id、类型 "function"、名字和空的 arguments 建一个调用。把每个片段的 arguments 原样追加上去，最后把调用列表放进回复的 tool_calls。
    points: 2
    needs: streams/a sentence
    draw:
      # A piece has 20 bytes. Wherever the cuts fall, two in a row hold only spaces, and one ends in a brace.
      file: {length: 160, script: [ascii, latin, han, emoji], end: "                                                            }}}}}}}}}}}}}}}}}}}} old"}
    cases:
      - {name: a reply after the call, last: &read-it "I have read § 3, {{reply}}.", printed: {contains: *read-it, matches: '^[^§]*§[^§]*$', meaning: *means-once}}
      - {name: an empty reply after the call, last: "", printed: {not_contains: [undefined]}}
    files:
      "notes/{{file}} (a copy).txt": "{{text}}\n"
    model:
      - call: {name: read, arguments: {path: "notes/{{file}} (a copy).txt"}, label: notes}
        split: true
      - say: "{{last}}"
    steps: *stream
    expect:
      - result: {of: notes, text: {contains: "{{text}}"}}
      - request: {has: {stream: true}}
      - stdout: "{{printed}}"
      - exit: 0
        hint:
          en: Exit with 0 after the last reply, even if it has no text.
          de: Enden Sie nach der letzten Antwort mit 0, auch wenn sie keinen Text hat.
          zh: 最后一条回复之后以 0 退出，即使它没有文本。

  - id: two-calls
    title:
      en: Keeps several calls and the text beside them apart
      de: Hält mehrere Aufrufe und den Text daneben auseinander
      zh: 分得清多个调用及其旁边的文本
    rules: [calls]
    hint:
      en: Each piece's index says which call it belongs to. The message that you return holds the text as well as the calls.
      de: Der index jedes Stücks sagt, zu welchem Aufruf es gehört. Die Nachricht, die Sie zurückgeben, enthält den Text und die Aufrufe.
      zh: 片段的 index 表明它属于哪个调用。你返回的消息里既要有文本，也要有调用。
    hints:
      - en: The next piece need not belong to the newest call, and a reply may hold any number of calls.
        de: Das nächste Stück muss nicht zum neuesten Aufruf gehören, und eine Antwort kann beliebig viele Aufrufe enthalten.
        zh: 下一个片段不一定属于最新的调用，一条回复里的调用也可以有任意多个。
      - en: Keep the calls by their index. A new index starts a call; a known one adds to its arguments.
        de: Legen Sie die Aufrufe nach ihrem index ab. Ein neuer index beginnt einen Aufruf, ein bekannter verlängert dessen arguments.
        zh: 按 index 存放调用。新的 index 开始一个调用，已有的 index 则给它追加 arguments。
      - *cut-too
    points: 2
    needs: streams/a sentence
    cases:
      - {name: one call after the other, alternate: false, cut: false, paths: &three {size: 3}, length: 20}
      - {name: pieces that alternate, alternate: true, cut: false, paths: *three, length: 20}
      - {name: many calls beside a long text, alternate: true, cut: true, paths: {size: 40}, length: 5000}
      - {name: awkward paths, alternate: true, cut: false, paths: {awkward: path, items: [{kind: escapes, value: 'q"\n{{item.token}}.txt'}]}, length: 20}
    draw:
      notes: "{{paths}}"
      aside: {length: "{{length}}", script: [ascii, latin, han]}
    files:
      for note in notes:
        "{{note}}": "{{note.text}}\n"
    model:
      - say: &beside "  I will read § 3\n\nand  all, {{aside}}. \n"
        interleave: "{{alternate}}"
        split: "{{cut}}"
        call:
          - for note in notes shuffled: {name: read, arguments: {path: "{{note}}"}, label: "{{note}}"}
          - {name: read, arguments: {path: "{{notes.1}}"}, label: again}
      - say: "I have read them, {{reply}}."
    steps: *stream
    expect:
      - for note in notes:
          result: {of: "{{note}}", text: {contains: "{{note.text}}"}}
      - result: {of: again, text: {contains: "{{notes.1.text}}"}}
      - request: {which: last, includes: {role: assistant, text: {contains: *beside}}}
        hint:
          en: The message that you return holds all of the reply's text, with the white space at its ends, as well as its calls.
          de: Die Nachricht, die Sie zurückgeben, enthält neben den Aufrufen den ganzen Text der Antwort, mit dem Leerraum an seinen Enden.
          zh: 你返回的消息里除了调用，还要有回复的全部文本，包括首尾的空白。
      - stdout: {in_order: [*beside, "{{reply}}"], matches: '^[^§]*§[^§]*$', meaning: *means-once}
        hint:
          en: Print the text beside the calls too, once and unchanged.
          de: Geben Sie auch den Text neben den Aufrufen aus, einmal und unverändert.
          zh: 调用旁边的文本也要打印，只打印一次，且保持原样。
      - exit: 0

  - id: broken-stream
    title:
      en: Exits with 3 when the stream breaks
      de: Endet mit 3, wenn der Stream abbricht
      zh: 流中断时以 3 退出
    rules: [broken]
    hint:
      en: Half a reply is not an answer. Let errors reach [[js:stream.js||py:stream.py]], which turns them into exit code 3. A stream that ends before [DONE] is an error too.
      de: Eine halbe Antwort ist keine. Lassen Sie Fehler bis [[js:stream.js||py:stream.py]] durch, das daraus Exit-Code 3 macht. Auch ein Stream, der vor [DONE] endet, ist ein Fehler.
      zh: 半截回复不算回答。让错误传到 [[js:stream.js||py:stream.py]]，它会转成退出码 3。没等到 [DONE] 就结束的流也是错误。
    hints:
      - en: Follow your reader to its end. How can it tell a finished stream from one that just stopped?
        de: Gehen Sie Ihre Leseschleife bis zum Ende durch. Woran unterscheidet sie einen fertigen Stream von einem, der einfach aufhört?
        zh: 顺着读取循环看到最后：它怎么区分正常结束的流和半路断掉的流？
      - en: Return at [DONE], and [[js:throw an Error||py:raise a ConnectionError]] after the loop. Do not catch what [[js:JSON.parse||py:json.loads]] reports.
        de: Kehren Sie bei [DONE] zurück, und [[js:werfen Sie nach der Schleife einen Error||py:lösen Sie nach der Schleife einen ConnectionError aus]]. Fangen Sie Fehler von [[js:JSON.parse||py:json.loads]] nicht ab.
        zh: 遇到 [DONE] 就返回，在循环之后抛出 [[js:Error||py:ConnectionError]]。不要捕获 [[js:JSON.parse||py:json.loads]] 的错误。
    needs: streams/a sentence
    cases:
      - {name: connection lost, turns: &half {say: "This reply is long enough to have a middle, and never reaches {{reply}}.", faults: &cut {cut: true, always: true}}}
      - {name: event is not JSON, turns: {<<: *half, faults: {broken_json: true, always: true}}}
      - {name: connection lost before the first event, turns: {<<: *half, faults: {drop: true, always: true}}}
      - {name: connection lost inside a call, turns: [{call: [&notes {name: read, arguments: {path: notes.txt}}, *notes, *notes], faults: *cut}, {say: Done.}]}
      - {name: connection lost after a call, turns: [{call: *notes}, *half]}
    files: {notes.txt: "{{note}}\n"}
    model: "{{turns}}"
    steps: {run: *stream, timeout: 20s}
    expect:
      - model: {requests: {min: 1}}
      - exit: 3
      - stderr: {empty: false}

wrong:
  not-streamed: {fails: streams}
  prints-twice: {fails: streams}
  waits-for-the-end: {fails: live}
  chunk-is-event: {fails: [split-lines, streams, two-calls, broken-stream]}
  split-characters: {fails: [split-characters, streams, two-calls]}
  last-piece: {fails: tool-call}
  one-call: {fails: two-calls}
  adds-to-the-newest:
    fails: two-calls
    replace: {old: "calls[piece.index].function.arguments +=", new: "calls.at(-1).function.arguments +="}
  stops-reading:
    fails: streams
    replace: {old: '    if (delta.content) {', new: '    if (delta.content && reply.content.length < 8000) {'}
  trims-arguments:
    fails: tool-call
    replace: {old: 'piece.function.arguments ?? ""', new: '(piece.function.arguments ?? "").trim()'}
  ten-calls:
    fails: two-calls
    replace: {old: 'reply.tool_calls = calls;', new: 'reply.tool_calls = calls.slice(0, 10);'}
  shortens-text:
    fails: two-calls
    replace: {old: '  return reply;', new: '  return { ...reply, content: reply.content.slice(0, 2000) };'}
  skips-blank-pieces:
    fails: streams
    replace: {old: 'if (delta.content) {', new: 'if (delta.content?.trim()) {'}
  skips-repeats:
    fails: streams
    replace: {old: 'if (delta.content) {', new: 'if (delta.content && !reply.content.endsWith(delta.content)) {'}
  skips-broken-events:
    fails: broken-stream
    replace: {old: 'yield JSON.parse(line.slice("data: ".length));', new: 'try { yield JSON.parse(line.slice("data: ".length)); } catch { continue; }'}
  forgets-a-middle-chunk:
    fails: split-lines
    replace: {old: "    unfinished = lines.pop();", new: "    unfinished = lines.length > 1 ? lines.pop() : lines.pop().slice(unfinished.length);"}

tracks:
  python:
    base: [../shared/python/agent]
    wrong:
      no-flush: {fails: live}
      chunk-is-event: {fails: split-lines}
      split-characters: {fails: [split-characters, streams, two-calls]}
      silent-end: {fails: broken-stream}
      adds-to-the-newest:
        fails: two-calls
        replace: {old: 'calls[piece["index"]]["function"]["arguments"] +=', new: 'calls[max(calls)]["function"]["arguments"] +='}
      done-anywhere:
        fails: streams
        replace: {old: 'line == "data: [DONE]"', new: '"data: [DONE]" in line'}
