format: 1
id: "03"
slug: failures
part:
  en: Talk to a model
  de: Mit einem Modell sprechen
  zh: 与模型对话
title:
  en: When the model fails
  de: Wenn das Modell ausfällt
  zh: 模型出故障时
summary:
  en: Try again when it can help, give up in time, and never pretend.
  de: Wiederholen, wenn es helfen kann, rechtzeitig aufgeben und nie etwas vortäuschen.
  zh: 有用时就重试，该放弃时就放弃，绝不假装成功。
minutes: 60
entry: ask
packages: any
confirm: "y"
limits: {timeout: 15s}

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
    title:
      en: Asks once and prints the reply when all is well
      de: Fragt einmal und gibt die Antwort aus, wenn alles gut geht
      zh: 一切正常时只问一次并输出回复
    hint:
      en: As in lab 01, stdout holds the reply's text and nothing else. Stop trying as soon as an attempt works.
      de: Wie in Lab 01 steht auf stdout nur der Text der Antwort. Hören Sie auf, sobald ein Versuch gelingt.
      zh: 和实验 01 一样，stdout 上只有回复的文字。一旦某次尝试成功就停止。
    hints:
      - en: Return from inside the loop as soon as send works. Messages about attempts belong on stderr.
        de: Kehren Sie aus der Schleife zurück, sobald send gelingt. Meldungen über Versuche gehören auf stderr.
        zh: send 一成功就从循环里返回。有关重试的提示应写到 stderr。
    rules: [answer]
    cases:
      # Without the delay, a limit of 30 ms in place of 30 s would pass or fail by the machine's speed.
      - {name: plain, asked: "What is {{question}}?", say: "The answer is {{reply}}.", finish: null, server: null, faults: {delay: 200ms, always: true}}
      - {name: long and in many scripts, asked: "{{long.1}}", say: "{{long.2}}", finish: length, server: null, faults: null}
      - {name: white space and signs, asked: "{{awkward}}", say: "{{awkward_reply}}", finish: null, server: null, faults: null}
      - {name: an empty reply, asked: "What is {{question}}?", say: "", finish: null, server: null, faults: null}
      - name: another address and key
        asked: "What is {{question}}?"
        say: "The answer is {{reply}}."
        finish: null
        server: {base: "/{{team}}", key: "{{key}}"}
        faults: null
    draw:
      long: {size: 2, item: {length: 20000, script: all}}
      texts: {awkward: text}
      awkward: {join: ["\n  Start", "{{texts}}", "End \t\n"], separator: "\n"}
      # A program may trim the ends of a reply.
      awkward_reply: {join: [Start, "{{texts}}", End], separator: "\n"}
    server: "{{server}}"
    model: {say: "{{say}}", finish: "{{finish}}", faults: "{{faults}}"}
    steps: {run: '{{entry}} -p "{{asked}}"', stdin: closed}
    expect:
      - model: {requests: 1}
        hint:
          en: Stop trying as soon as an attempt works. A reply takes a moment, so check that your time limit is in the right unit.
          de: Hören Sie auf, sobald ein Versuch gelingt. Eine Antwort braucht einen Moment, prüfen Sie also die Einheit Ihres Zeitlimits.
          zh: 一旦某次尝试成功就停止。回复需要一点时间，请检查时间限制的单位是否正确。
      - request: {has: {model: lab}, last: {role: user, text: {equals: "{{asked}}", contains: "{{asked}}"}}}
        hint:
          en: As in lab 01, send the question unchanged as the last message, to the model "lab".
          de: Senden Sie die Frage wie in Lab 01 unverändert als letzte Nachricht an das Modell "lab".
          zh: 和实验 01 一样，把问题原样作为最后一条消息发给模型 "lab"。
      - stdout: "{{say}}"
      - exit: 0

  - id: retry
    title:
      en: Sends the same request again after a passing failure
      de: Sendet nach einem vorübergehenden Fehler dieselbe Anfrage erneut
      zh: 遇到暂时性故障后重发同一个请求
    hint:
      en: Put [[js:try and catch||py:try and except]] inside a loop. Do not change the messages between attempts. Every status from 500 on is worth another attempt.
      de: Setzen Sie [[js:try und catch||py:try und except]] in eine Schleife. Ändern Sie die Nachrichten zwischen den Versuchen nicht. Jeder Status ab 500 ist einen weiteren Versuch wert.
      zh: 把 [[js:try 和 catch||py:try 和 except]] 放进循环。两次尝试之间不要改动消息。500 及以上的每个状态码都值得重试。
    hints:
      - en: '[[js:Write "return await", or the catch never sees the error.||py:A broken connection raises an OSError or an HTTPException, and broken JSON a ValueError.]] An error with no status is worth another attempt too.'
        de: '[[js:Schreiben Sie "return await", sonst sieht catch den Fehler nie.||py:Eine abgerissene Verbindung löst OSError oder HTTPException aus, kaputtes JSON einen ValueError.]] Auch ein Fehler ohne Status ist einen weiteren Versuch wert.'
        zh: '[[js:要写 "return await"，否则 catch 看不到错误。||py:连接中断会抛出 OSError 或 HTTPException，JSON 损坏会抛出 ValueError。]]没有状态码的错误同样值得重试。'
      - en: The lesson's function patiently is nearly the whole answer. Call send in it, in place of shaky.
        de: Die Funktion patiently aus der Lektion ist fast die ganze Lösung. Rufen Sie darin send statt shaky auf.
        zh: 课文中的 patiently 函数几乎就是答案，把其中的 shaky 换成 send 即可。
    rules: [retry, answer]
    points: 2
    needs: answer/plain
    cases:
      - {name: server errors, faults: [{status: 500}, {status: 501}], sent: 3}
      - {name: lost connections, faults: [{drop: true}, {cut: true}], sent: 3}
      - {name: busy and then not JSON, faults: [{status: 429}, {broken_json: true}], sent: 3}
      - {name: one failure with a rare status, faults: {status: 599}, sent: 2}
    model: *model
    steps: *ask
    expect:
      - model: {requests: "{{sent}}", identical: true}
      - *answered

  - id: back-off
    title:
      en: Waits 200 ms, then 400 ms
      de: Wartet erst 200 ms, dann 400 ms
      zh: 先等 200 毫秒，再等 400 毫秒
    hint:
      en: Pause before each new attempt, whatever went wrong, and double the pause. [[js:Without "await", sleep does not wait.||py:time.sleep counts seconds.]]
      de: Pausieren Sie vor jedem neuen Versuch, gleich nach welchem Fehler, und verdoppeln Sie die Pause. [[js:Ohne "await" wartet sleep nicht.||py:time.sleep zählt Sekunden.]]
      zh: 无论出了什么错，每次重试前都要暂停，并把时间加倍。[[js:没有 "await"，sleep 不会等待。||py:time.sleep 的单位是秒。]]
    hints:
      - en: 'Put the pause where every failure passes: in the [[js:catch||py:except]] block. If Retry-After is missing or 0, the pause is still 200 or 400 ms.'
        de: 'Setzen Sie die Pause dorthin, wo jeder Fehler vorbeikommt: in den [[js:catch||py:except]]-Block. Auch wenn Retry-After fehlt oder 0 ist, beträgt sie 200 oder 400 ms.'
        zh: 把暂停放在所有故障都会经过的地方，也就是 [[js:catch||py:except]] 块里。即使 Retry-After 缺失或为 0，也要等 200 或 400 毫秒。
    rules: [back-off]
    needs: answer/plain
    cases:
      - {name: after a status, faults: [{status: 429, retry_now: true}, {status: 504}]}
      - {name: with no status, faults: [{broken_json: true}, {drop: true}]}
    model: *model
    steps: *ask
    # A little less than the lesson asks for, since a timer may fire early.
    expect:
      - *answered
      - request: {which: "2", waited: 190ms}
      - request: {which: "3", waited: 390ms}

  - id: retry-after
    title:
      en: Waits as long as Retry-After asks
      de: Wartet so lange, wie Retry-After verlangt
      zh: 按 Retry-After 要求的时间等待
    hint:
      en: '[[js:response.headers||py:error.headers]].get("retry-after") is a text, and counts seconds. [[js:sleep counts milliseconds.||py:Turn it into a number.]]'
      de: '[[js:response.headers||py:error.headers]].get("retry-after") ist ein Text und zählt Sekunden. [[js:sleep zählt Millisekunden.||py:Machen Sie eine Zahl daraus.]]'
      zh: '[[js:response.headers||py:error.headers]].get("retry-after") 是文本，单位是秒。[[js:sleep 的单位是毫秒。||py:请把它转成数字。]]'
    hints:
      - en: Store the header's number on the error in send, and 0 if there is none. Then wait for the larger of that number and your own pause.
        de: 'Legen Sie in send die Zahl aus dem Header am Fehler ab, ohne Header 0. Warten Sie dann so lange wie der größere Wert: diese Zahl oder Ihre eigene Pause.'
        zh: 在 send 里把这个头的数值记到错误对象上，没有就记 0。然后在它和你自己的等待时间之间取较大者。
    rules: [retry-after]
    needs: answer/plain
    cases:
      - name: at the second failure
        faults: [{status: 429}, {status: 500, retry_after: 1}]
        flags: ""
        pauses:
          request: {which: "3", waited: 900ms}
          hint:
            en: Retry-After can come with any status, and at any attempt. Here it came with 500.
            de: Retry-After kann mit jedem Status und bei jedem Versuch kommen. Hier kam er mit 500.
            zh: 任何状态码、任何一次尝试都可能带有 Retry-After，这里是 500。
      - name: longer than the timeout
        faults: {status: 429, retry_after: 3}
        flags: --timeout 2
        pauses:
          request: {which: "2", waited: 2900ms}
          hint:
            en: Wait as long as the server asks. Neither the limit for your own pauses nor --timeout shortens that.
            de: Warten Sie so lange, wie der Server verlangt. Weder die Obergrenze für Ihre eigenen Pausen noch --timeout verkürzt das.
            zh: 服务器要求等多久就等多久。你自己的等待上限和 --timeout 都不能缩短它。
    model: *model
    steps: {run: '{{entry}} {{flags}} -p "What is {{question}}?"', stdin: closed}
    expect: [*answered, "{{pauses}}"]

  - id: no-retry
    title:
      en: Stops at once when the request itself is at fault
      de: Hört sofort auf, wenn die Anfrage selbst fehlerhaft ist
      zh: 请求本身有错时立即停止
    hint:
      en: A wrong key is still wrong a moment later. Of the statuses below 500, only 429 is worth another attempt.
      de: Ein falscher Schlüssel ist einen Moment später immer noch falsch. Unter 500 lohnt nur der Status 429 einen weiteren Versuch.
      zh: 错误的密钥过一会儿还是错的。500 以下的状态码中，只有 429 值得重试。
    hints:
      - en: Before you pause, look at error.status. Go on only if it is missing, 429 or at least 500. Otherwise [[js:throw||py:raise]] the error again.
        de: Sehen Sie vor der Pause auf error.status. Weiter geht es nur, wenn er fehlt, 429 oder mindestens 500 ist. Sonst reichen Sie den Fehler mit [[js:throw||py:raise]] weiter.
        zh: 暂停之前先看 error.status。只有它不存在、等于 429 或不小于 500 时才继续，否则用 [[js:throw||py:raise]] 把错误再抛出去。
    rules: [no-retry, give-up]
    points: 2
    needs: answer/plain
    cases:
      - {name: wrong key, status: 401, wait: null, before: null, sent: 1}
      - {name: bad request, status: 400, wait: null, before: null, sent: 1}
      - {name: unknown model, status: 404, wait: null, before: null, sent: 1}
      - {name: a status that many SDKs retry, status: 408, wait: null, before: null, sent: 1}
      - {name: a rare status with Retry-After, status: 451, wait: 1, before: null, sent: 1}
      - {name: at the second attempt, status: 403, wait: null, before: {status: 503}, sent: 2}
    model: {say: Never sent., faults: ["{{before}}", {status: "{{status}}", retry_after: "{{wait}}", always: true}]}
    steps: *ask
    expect:
      - model: {requests: "{{sent}}"}
      - *gave-up
      - stderr: {contains: "{{status}}"}

  - id: give-up
    title:
      en: Gives up after three attempts, and says so
      de: Gibt nach drei Versuchen auf und sagt es
      zh: 尝试三次后放弃，并如实说明
    hint:
      en: After the third failure, print the error on stderr and exit with 3. Print no answer that the model did not give.
      de: Geben Sie nach dem dritten Fehlschlag den Fehler auf stderr aus; der Exit-Code ist 3. Geben Sie keine Antwort aus, die nicht vom Modell stammt.
      zh: 第三次失败后，把错误输出到 stderr 并以 3 退出。不要输出模型没有给过的回答。
    hints:
      - en: Three attempts are the first one and two retries. Let the third error reach [[js:ask.js||py:ask.py]], which prints it and returns 3.
        de: Drei Versuche sind der erste und zwei Wiederholungen. Lassen Sie den dritten Fehler bis [[js:ask.js||py:ask.py]] durch; dort wird er ausgegeben und 3 zurückgegeben.
        zh: 三次尝试指第一次加两次重试。让第三次的错误传到 [[js:ask.js||py:ask.py]]，那里会输出它并返回 3。
    rules: [retry, give-up]
    points: 2
    needs: answer/plain
    cases:
      - {name: server errors, faults: [{status: 500}, {status: 503}, {status: 502, always: true}], shown: "502"}
      - {name: a status and then lost connections, faults: [{status: 500}, {cut: true}, {drop: true, always: true}], shown: null}
      - {name: never JSON, faults: {broken_json: true, always: true}, shown: null}
      - {name: lost and then busy, faults: [{drop: true}, {status: 429, always: true}], shown: "429"}
    model: *model
    steps: *ask
    expect:
      - *gave-up
      - model: {requests: 3}
      - stderr: {empty: false, contains: ["{{shown}}"]}

  - id: timeout
    title:
      en: Gives up on a reply that is late or stalls
      de: Bricht ab, wenn eine Antwort zu spät kommt oder stockt
      zh: 回复太迟或卡住时放弃等待
    hint:
      en: Give each attempt the seconds from --timeout, with [[js:a new AbortSignal.timeout as fetch's signal||py:time_limit from clock.py]]. The limit must cover the body too.
      de: Geben Sie jedem Versuch die Sekunden aus --timeout, mit [[js:einem neuen AbortSignal.timeout als signal von fetch||py:time_limit aus clock.py]]. Die Frist muss auch für den Body gelten.
      zh: '用[[js:新建的 AbortSignal.timeout（作为 fetch 的 signal）||py: clock.py 中的 time_limit ]]给每次尝试设定 --timeout 指定的秒数。时限也必须涵盖响应体。'
    hints:
      - en: The lesson's example with "Are you stuck?" shows where the limit goes. Put it into send, so that each attempt gets its own.
        de: Das Beispiel mit "Are you stuck?" zeigt, wohin die Frist gehört. Setzen Sie sie in send, damit jeder Versuch seine eigene bekommt.
        zh: 课文中 "Are you stuck?" 的例子展示了时限该加在哪里。把它放进 send，每次尝试就各有各的时限。
    rules: [timeout, retry, back-off]
    points: 2
    needs: retry
    model: {say: "The answer is {{reply}}.", faults: [{delay: 1500ms}, {stall: true}, {delay: 1500ms, always: true}]}
    steps: {run: '{{entry}} --timeout 0.5 -p "What is {{question}}?"', stdin: closed}
    expect:
      - *gave-up
      # On a busy machine the first attempt may time out before it is sent.
      - model: {requests: {min: 2, max: 3}}
      # With the pauses the gaps are 700 and 900 ms, and without them 500 ms.
      - request: {which: any, waited: 620ms}
        hint:
          en: Pause after a timeout too, as after any other failure.
          de: Pausieren Sie auch nach einem Timeout, wie nach jedem anderen Fehler.
          zh: 超时之后也要暂停，和其他故障一样。

  - id: patience
    title:
      en: Waits for a slow reply that is within the timeout
      de: Wartet auf eine langsame Antwort innerhalb der Frist
      zh: 等待虽慢但未超时的回复
    hint:
      en: '--timeout counts seconds. [[js:AbortSignal.timeout counts milliseconds.||py:Pass them on as they are.]]'
      de: '--timeout zählt Sekunden. [[js:AbortSignal.timeout zählt Millisekunden.||py:Reichen Sie sie unverändert weiter.]]'
      zh: '--timeout 的单位是秒。[[js:AbortSignal.timeout 的单位是毫秒。||py:原样传下去即可。]]'
    hints:
      - en: This reply takes 1.6 seconds, and --timeout is 12. Print the limit that reaches send on stderr, and look for a fixed number or a wrong unit.
        de: Diese Antwort braucht 1,6 Sekunden, und --timeout ist 12. Geben Sie auf stderr aus, welche Frist in send ankommt, und suchen Sie nach einer festen Zahl oder einer falschen Einheit.
        zh: 这条回复需要 1.6 秒，而 --timeout 是 12。把 send 实际收到的时限输出到 stderr，看看是不是写死了数字或弄错了单位。
    rules: [timeout]
    needs: answer/plain
    model: {say: "The answer is {{reply}}.", faults: {delay: 1600ms, always: true}}
    steps: {run: '{{entry}} --timeout 12 -p "What is {{question}}?"', stdin: closed}
    expect:
      - model: {requests: 1}
      - *answered

wrong:
  canned-answer: {fails: answer}
  hammer: {fails: [retry-after, no-retry]}
  growing-request: {fails: retry}
  pauses-for-status-only: {fails: back-off}
  stored-fallback: {fails: give-up}
  headers-only: {fails: timeout}
  fixed-timeout: {fails: timeout}
  milliseconds: {fails: [answer, patience]}
  cuts-reply:
    fails: answer
    replace: {old: 'choice.message.content ?? ""', new: "choice.message.content.slice(0, 4000)"}
  known-statuses:
    fails: retry
    replace: {old: "error.status >= 500", new: "(error.status >= 500 && error.status <= 529)"}
  obeys-any-header:
    fails: no-retry
    replace: {old: "error.status === 429", new: "error.status === 429 || error.retryAfter > 0"}
  header-shortens-pause:
    fails: back-off
    replace:
      - {old: 'Number(response.headers.get("retry-after")) || 0', new: 'response.headers.get("retry-after")'}
      - {old: "Math.max(backOff, (error.retryAfter ?? 0) * 1000)", new: "error.retryAfter ? error.retryAfter * 1000 : backOff"}

tracks:
  python:
    wrong:
      only-url-errors: {fails: retry}
