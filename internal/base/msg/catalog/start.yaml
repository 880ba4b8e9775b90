# How a submission is started: submission.yaml, and what lab works out without it.
one-line:
  en: "quit, question, yes, no and each item of before_task and after_task must be one line"
  de: "quit, question, yes, no und jeder Eintrag von before_task und after_task müssen einzeilig sein"
  zh: "quit、question、yes、no 以及 before_task 和 after_task 的每一项都只能有一行"
too-many-lines:
  en: "before_task and after_task may hold {{.limit}} lines together"
  de: "before_task und after_task dürfen zusammen {{.limit}} Zeilen enthalten"
  zh: "before_task 和 after_task 合计最多 {{.limit}} 行"
after-task:
  en: "after_task needs task: stdin. For a program that takes its task as an argument, use before_task"
  de: "after_task setzt task: stdin voraus. Für ein Programm, das seine Aufgabe als Argument erhält, nehmen Sie before_task"
  zh: "after_task 需要 task: stdin。若程序通过参数接收任务，请用 before_task"
stdin-value:
  en: 'stdin must be closed or terminal, not "{{.found}}"'
  de: 'stdin muss closed oder terminal sein, nicht "{{.found}}"'
  zh: 'stdin 只能是 closed 或 terminal，不能是 "{{.found}}"'
yes-is-no:
  en: "yes and no must be different answers"
  de: "yes und no müssen verschiedene Antworten sein"
  zh: "yes 和 no 必须是不同的回答"
project-not-named:
  en: 'project is "{{.folder}}", but no string in your source names that folder. If an argument or a variable sets it, give "." there, in run or env'
  de: 'project ist "{{.folder}}", aber kein String in Ihrem Quelltext nennt diesen Ordner. Setzt ihn ein Argument oder eine Variable, geben Sie dort "." an, in run oder env'
  zh: 'project 是 "{{.folder}}"，但源码中没有任何字符串提到这个目录。若它由参数或环境变量指定，请在 run 或 env 中把它设为 "."'
inferred:
  en: "lab worked out how to start your program: {{.keys}}. To change that, write those keys in submission.yaml."
  de: "lab hat ermittelt, wie Ihr Programm startet: {{.keys}}. Um das zu ändern, schreiben Sie diese Schlüssel in submission.yaml."
  zh: "lab 推断出了程序的启动方式：{{.keys}}。如需更改，请把这些键写进 submission.yaml。"
unclear:
  en: "it is not clear which file is the program: {{.names}}. For the first, save this line as submission.yaml: {{.file}}"
  de: "es ist unklar, welche Datei das Programm ist: {{.names}}. Für die erste speichern Sie diese Zeile als submission.yaml: {{.file}}"
  zh: "无法确定哪个文件是主程序：{{.names}}。若是第一个，请把这一行保存为 submission.yaml：{{.file}}"
suggested:
  en: "found {{.names}}. To start your program as it is, save this line as submission.yaml: {{.file}}"
  de: "gefunden: {{.names}}. Um Ihr Programm so zu starten, wie es ist, speichern Sie diese Zeile als submission.yaml: {{.file}}"
  zh: "找到了 {{.names}}。若要按原样启动程序，请把这一行保存为 submission.yaml：{{.file}}"
build-it:
  en: "the sandbox does not compile source. Build it with `{{.command}}`, and hand in the executable as {{.name}}, with no `run` in submission.yaml"
  de: "die Sandbox übersetzt keinen Quelltext. Bauen Sie ihn mit `{{.command}}`, und geben Sie das Programm als {{.name}} ab, ohne `run` in submission.yaml"
  zh: "沙箱不编译源码。请用 `{{.command}}` 构建，把可执行文件命名为 {{.name}} 后提交，并且不要在 submission.yaml 中写 `run`"
run-the-build:
  en: "the sandbox does not compile source. Run `{{.command}}` in your folder. That makes the executable {{.name}}, which lab starts with no `run` in submission.yaml"
  de: "die Sandbox übersetzt keinen Quelltext. Führen Sie in Ihrem Ordner `{{.command}}` aus. Das erzeugt das Programm {{.name}}, das lab ohne `run` in submission.yaml startet"
  zh: "沙箱不编译源码。请在你的文件夹中运行 `{{.command}}`。它会生成可执行文件 {{.name}}，lab 会直接启动它，submission.yaml 中不要写 `run`"
build-on-linux:
  en: "Run that on Linux: on macOS or Windows, in the shell that `docker run --rm -it -v .:/src -w /src rust` opens"
  de: "Führen Sie das unter Linux aus: unter macOS oder Windows in der Shell, die `docker run --rm -it -v .:/src -w /src rust` öffnet"
  zh: "请在 Linux 上运行；如果使用 macOS 或 Windows，请在 `docker run --rm -it -v .:/src -w /src rust` 打开的 shell 中运行"
no-java:
  en: "the sandbox has no Java, so your program cannot be graded unless your instructor adds Java to the lab's image. If they have, build a jar with all its dependencies, and hand it in as agent.jar beside your source"
  de: "die Sandbox hat kein Java. Ihr Programm lässt sich daher nur bewerten, wenn Ihre Lehrkraft Java zum Image des Labs hinzufügt. Ist das geschehen, bauen Sie ein Jar mit allen Abhängigkeiten, und geben Sie es als agent.jar neben Ihrem Quelltext ab"
  zh: "沙箱中没有 Java，除非教师把 Java 加入实验的镜像，否则无法为你的程序评分。如果已经加入，请构建一个包含全部依赖的 jar，命名为 agent.jar ，与源码一起提交"
no-such-command:
  en: "`run` in submission.yaml starts {{.name}}, which is neither one of your files, nor a command of your packages, nor in the sandbox. The sandbox has {{.interpreters}}"
  de: "`run` in submission.yaml startet {{.name}}. Das ist weder eine Ihrer Dateien noch ein Befehl Ihrer Pakete, und die Sandbox hat es nicht. Sie hat {{.interpreters}}"
  zh: "submission.yaml 的 `run` 要启动 {{.name}}，但它既不是你的文件，也不是你的依赖包提供的命令，沙箱里也没有。沙箱里有 {{.interpreters}}"
inner-sandbox:
  en: "Your program runs commands in a sandbox of its own, which cannot start inside lab's: {{.line}}. Turn that sandbox off with `run` or `env` in submission.yaml."
  de: "Ihr Programm führt Befehle in einer eigenen Sandbox aus, die in der von lab nicht starten kann: {{.line}}. Schalten Sie sie mit `run` oder `env` in submission.yaml ab."
  zh: "你的程序在自己的沙箱里运行命令，而它无法在 lab 的沙箱内启动：{{.line}}。请通过 submission.yaml 的 `run` 或 `env` 关闭它。"
no-network:
  en: "Your program needs the network before it calls the model, and the sandbox has none: {{.line}}. Take the model's address from OPENAI_BASE_URL, and download nothing at run time."
  de: "Ihr Programm braucht das Netz, bevor es das Modell aufruft, und die Sandbox hat keines: {{.line}}. Nehmen Sie die Adresse des Modells aus OPENAI_BASE_URL, und laden Sie zur Laufzeit nichts herunter."
  zh: "你的程序在调用模型之前需要联网，而沙箱没有网络：{{.line}}。请从 OPENAI_BASE_URL 读取模型地址，运行时不要下载任何东西。"
waits-for-npm:
  en: "Your program started npm or npx, and ran out of time before it called the model. The sandbox has no network, so download nothing at run time."
  de: "Ihr Programm hat npm oder npx gestartet, und die Zeit lief ab, bevor es das Modell aufrief. Die Sandbox hat kein Netz; laden Sie also zur Laufzeit nichts herunter."
  zh: "你的程序启动了 npm 或 npx，还没调用模型就超时了。沙箱没有网络，所以运行时不要下载任何东西。"
cannot-execute:
  en: "Your program could not be started: {{.line}}."
  de: "Ihr Programm ließ sich nicht starten: {{.line}}."
  zh: "你的程序无法启动：{{.line}}。"
refused-arguments:
  en: "Your program refused its arguments. Say how it takes its task in submission.yaml: `task: argument`, `task: stdin`, or a flag such as `task: --prompt`. Put any other arguments in `run`."
  de: "Ihr Programm hat seine Argumente abgelehnt. Geben Sie in submission.yaml an, wie es seine Aufgabe erhält: `task: argument`, `task: stdin` oder ein Flag wie `task: --prompt`. Weitere Argumente gehören in `run`."
  zh: "你的程序拒绝了传入的参数。请在 submission.yaml 中说明它如何接收任务：`task: argument`、`task: stdin`，或 `task: --prompt` 这样的选项。其他参数请写进 `run`。"
wants-variable:
  en: "Your program asks for {{.name}}. Give it in submission.yaml, as `env: {{\"{\"}}{{.name}}: {{.value}}}`."
  de: "Ihr Programm verlangt {{.name}}. Geben Sie es in submission.yaml an: `env: {{\"{\"}}{{.name}}: {{.value}}}`."
  zh: "你的程序需要 {{.name}}。请在 submission.yaml 中给出：`env: {{\"{\"}}{{.name}}: {{.value}}}`。"
ended-first:
  en: "Your program ended with an error before its first request. Start from what it printed."
  de: "Ihr Programm endete vor seiner ersten Anfrage mit einem Fehler. Beginnen Sie bei dem, was es ausgegeben hat."
  zh: "你的程序在发出第一个请求之前就出错退出了。请从它的输出查起。"
reads-to-end:
  en: "The model got no request, and your program printed nothing. If it reads stdin to its end unless that is a terminal, put `stdin: terminal` in submission.yaml, or `stdin: closed` if it asks no questions. If it waits for its task there, put `task: stdin`."
  de: "Das Modell bekam keine Anfrage, und Ihr Programm gab nichts aus. Liest es stdin bis zum Ende, sofern das kein Terminal ist, schreiben Sie `stdin: terminal` in submission.yaml, oder `stdin: closed`, wenn es keine Fragen stellt. Wartet es dort auf seine Aufgabe, schreiben Sie `task: stdin`."
  zh: "模型没有收到请求，你的程序也没有任何输出。若它在 stdin 不是终端时会一直读到末尾，请在 submission.yaml 中写 `stdin: terminal`；若它从不提问，也可写 `stdin: closed`。若它在等待从 stdin 读入任务，请写 `task: stdin`。"
waits-again:
  en: "Your program read its input, and then waited at {{.prompt}}. List further lines in submission.yaml, such as `after_task: [\"\"]` for Enter after the task, or `before_task: [\"1\"]` for a choice before it."
  de: "Ihr Programm las seine Eingabe und wartete dann bei {{.prompt}}. Nennen Sie weitere Zeilen in submission.yaml, etwa `after_task: [\"\"]` für Enter nach der Aufgabe oder `before_task: [\"1\"]` für eine Auswahl davor."
  zh: "你的程序读入输入后，又停在 {{.prompt}} 处等待。请在 submission.yaml 中列出其余输入行，例如用 `after_task: [\"\"]` 在任务之后按回车，或用 `before_task: [\"1\"]` 在任务之前做选择。"
unknown-question:
  en: "Your program waited at {{.prompt}}. If that is a question, put a part of it that never changes in submission.yaml as `question`, with `yes` and `no` if its answers are not y and n."
  de: "Ihr Programm wartete bei {{.prompt}}. Ist das eine Frage, schreiben Sie einen Teil davon, der sich nie ändert, als `question` in submission.yaml, mit `yes` und `no`, falls die Antworten nicht y und n sind."
  zh: "你的程序停在 {{.prompt}} 处等待。若这是一个提问，请把其中固定不变的部分写进 submission.yaml 的 `question`；若回答不是 y 和 n，再加上 `yes` 和 `no`。"
other-yes:
  en: "The answer was y. If your program takes another word for yes, give it in submission.yaml, as in `yes: approve`."
  de: "Die Antwort war y. Nimmt Ihr Programm ein anderes Wort für Ja, geben Sie es in submission.yaml an, etwa `yes: approve`."
  zh: "回答是 y。若你的程序用别的词表示同意，请写进 submission.yaml，例如 `yes: approve`。"
tools-in-prompt:
  en: "Your request offers no tools, though its prompt speaks of them. If your program reads calls out of the reply's text, give their form in submission.yaml, as in `tools: {read: {name: read_file, text: 'CALL read_file {arguments}'}}`, and likewise for write and bash."
  de: "Ihre Anfrage bietet keine Werkzeuge an, obwohl ihr Prompt von ihnen spricht. Liest Ihr Programm Aufrufe aus dem Text der Antwort, geben Sie deren Form in submission.yaml an, etwa `tools: {read: {name: read_file, text: 'CALL read_file {arguments}'}}`, und ebenso für write und bash."
  zh: "你的请求没有提供任何工具，但提示词里提到了工具。若程序从回复文本中解析调用，请在 submission.yaml 中给出调用格式，例如 `tools: {read: {name: read_file, text: 'CALL read_file {arguments}'}}`，write 和 bash 同理。"
found:
  en: "lab found how to start your program by trying. To keep or change that way, save this line as submission.yaml: {{.file}}"
  de: "lab hat durch Ausprobieren ermittelt, wie Ihr Programm startet. Um das festzuhalten oder zu ändern, speichern Sie diese Zeile als submission.yaml: {{.file}}"
  zh: "lab 通过尝试找到了启动你的程序的方式。要固定或修改它，请把这一行保存为 submission.yaml：{{.file}}"
not-found:
  en: "lab found no way to start your program under which the task reaches the model with tools (ways tried: {{.count}}). Under the likeliest: {{.why}} To go on from that way, save this line as submission.yaml: {{.file}}"
  de: "lab hat keinen Start gefunden, bei dem die Aufgabe das Modell samt Werkzeugen erreicht (Versuche: {{.count}}). Beim wahrscheinlichsten: {{.why}} Um von diesem Start auszugehen, speichern Sie diese Zeile als submission.yaml: {{.file}}"
  zh: "lab 没有找到能让任务连同工具一起到达模型的启动方式（已尝试 {{.count}} 种）。最有可能的那种方式下：{{.why}} 要在它的基础上修改，请把这一行保存为 submission.yaml：{{.file}}"
printed-last:
  en: 'Its output ends with "{{.text}}".'
  de: "Seine Ausgabe endet mit „{{.text}}“."
  zh: "它的输出以“{{.text}}”结尾。"
unknown-package:
  en: 'packages takes only well-known ones. Declare "{{.name}}" in requirements.txt or package.json'
  de: "packages nimmt nur bekannte Pakete an. Geben Sie „{{.name}}“ in requirements.txt oder package.json an"
  zh: "packages 只接受常见的包。请在 requirements.txt 或 package.json 中声明“{{.name}}”"
