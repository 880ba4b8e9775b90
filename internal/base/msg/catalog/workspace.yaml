newer-format:
  en: "it has format {{.format}}, and this lab reads format {{.known}}; update lab"
  de: "sie hat Format {{.format}}, dieses lab liest aber Format {{.known}}; aktualisieren Sie lab"
  zh: "它的格式是 {{.format}}，而当前的 lab 只能读取格式 {{.known}}；请更新 lab"
damaged-file:
  en: "{{.file}} is damaged; delete it to start afresh: {{.why}}"
  de: "{{.file}} ist beschädigt; löschen Sie die Datei, um neu zu beginnen: {{.why}}"
  zh: "{{.file}} 已损坏；删除它即可重新开始：{{.why}}"
damaged-stamp:
  en: "this file records the folder's course, and is damaged; delete it, and run `lab start` on the folder with the right --course"
  de: "diese Datei hält den Kurs des Ordners fest und ist beschädigt; löschen Sie sie und führen Sie `lab start` für den Ordner mit dem richtigen --course aus"
  zh: "该文件记录文件夹所属的课程，但已损坏；请删除它，再带上正确的 --course 对该文件夹运行 `lab start`"
home:
  en: "{{.dir}} is your home folder or lies above it, so it holds your keys and much else; move this lab's files into a folder of their own"
  de: "{{.dir}} ist Ihr persönlicher Ordner oder liegt darüber, enthält also Ihre Schlüssel und vieles mehr; legen Sie die Dateien dieses Labs in einen eigenen Ordner"
  zh: "{{.dir}} 是你的主目录或其上级目录，里面有你的密钥和许多别的东西；请把本实验的文件移到单独的文件夹"
replaced:
  en: "{{.file}} was replaced. What it held before is kept as {{.kept}}"
  de: "{{.file}} wurde ersetzt. Der bisherige Inhalt liegt unter {{.kept}}"
  zh: "{{.file}} 已被替换。原来的内容保存在 {{.kept}}"

# Copying between the folder and a sandbox.
not-copying: {en: "Files are not being copied: {{.why}}", de: "Dateien werden nicht kopiert: {{.why}}", zh: "文件没有在同步：{{.why}}"}
not-copied-in:
  en: "{{.file}} is not copied into the sandbox: {{.why}}"
  de: "{{.file}} wird nicht in die Sandbox kopiert: {{.why}}"
  zh: "{{.file}} 不会复制到沙箱：{{.why}}"
not-copied-out:
  en: "{{.file}} was not copied to your folder: {{.why}}"
  de: "{{.file}} wurde nicht in Ihren Ordner kopiert: {{.why}}"
  zh: "{{.file}} 没有复制到你的文件夹：{{.why}}"
folder-gone: {en: "the folder {{.dir}} is gone", de: "der Ordner {{.dir}} ist weg", zh: "文件夹 {{.dir}} 已不存在"}
folder-too-large:
  en: "{{.dir}} holds more than {{.files}} files or {{.mb}} MB; use a folder with just this lab's files"
  de: "{{.dir}} enthält mehr als {{.files}} Dateien oder {{.mb}} MB; nehmen Sie einen Ordner nur mit den Dateien dieses Labs"
  zh: "{{.dir}} 中的文件超过 {{.files}} 个或 {{.mb}} MB；请使用只放本实验文件的文件夹"
folder-full:
  en: "the folder would hold more than {{.files}} files or {{.mb}} MB"
  de: "der Ordner enthielte mehr als {{.files}} Dateien oder {{.mb}} MB"
  zh: "文件夹中的文件会超过 {{.files}} 个或 {{.mb}} MB"
sandbox-too-large: {en: "the sandbox holds too many files, or too large ones", de: "die Sandbox enthält zu viele oder zu große Dateien", zh: "沙箱中的文件太多或太大"}
file-too-large: {en: "it is larger than {{.mb}} MB", de: "die Datei ist größer als {{.mb}} MB", zh: "它大于 {{.mb}} MB"}
not-regular: {en: "it is a link or a special file", de: "es ist ein Link oder eine Spezialdatei", zh: "它是链接或特殊文件"}
name-taken: {en: "something else has the name {{.name}} there", de: "etwas anderes heißt dort schon {{.name}}", zh: "那里已有别的东西叫 {{.name}}"}
both-changed:
  en: "{{.file}} changed on both sides. Yours is kept, and the sandbox's is saved as {{.kept}}"
  de: "{{.file}} wurde auf beiden Seiten geändert. Ihre Fassung bleibt, die der Sandbox liegt unter {{.kept}}"
  zh: "{{.file}} 在两边都改动了。你的版本保持不变，沙箱的版本另存为 {{.kept}}"
emptied:
  en: "{{.file}} is empty in the sandbox. The one in your folder stays as it is."
  de: "{{.file}} ist in der Sandbox leer. Die Datei in Ihrem Ordner bleibt, wie sie ist."
  zh: "{{.file}} 在沙箱中是空的。你文件夹中的文件保持不变。"
maybe-cut:
  en: "The sandbox is full, so {{.file}} may be cut short there. Yours is kept, and the sandbox's is saved as {{.kept}}"
  de: "Die Sandbox ist voll, {{.file}} kann dort abgeschnitten sein. Ihre Fassung bleibt, die der Sandbox liegt unter {{.kept}}"
  zh: "沙箱已满，其中的 {{.file}} 可能不完整。你的版本保持不变，沙箱的版本另存为 {{.kept}}"
read-only:
  en: "{{.file}} is read-only in your folder, and stays as it is. The sandbox's is saved as {{.kept}}"
  de: "{{.file}} ist in Ihrem Ordner schreibgeschützt und bleibt, wie es ist. Die Fassung der Sandbox liegt unter {{.kept}}"
  zh: "{{.file}} 在你的文件夹中是只读的，保持不变。沙箱的版本另存为 {{.kept}}"
rescued:
  en: "Some files could not be copied to your folder, so all of {{.folder}} is saved in {{.dir}}"
  de: "Einige Dateien ließen sich nicht in Ihren Ordner kopieren, darum liegt ganz {{.folder}} in {{.dir}}"
  zh: "有些文件无法复制到你的文件夹，因此整个 {{.folder}} 已保存到 {{.dir}}"
not-saved:
  en: "work in the sandbox could not be saved: {{.why}}"
  de: "Arbeit in der Sandbox ließ sich nicht sichern: {{.why}}"
  zh: "沙箱中的工作无法保存：{{.why}}"
odd-name:
  en: "no file can have that name here; rename it in the sandbox"
  de: "so kann hier keine Datei heißen; benennen Sie sie in der Sandbox um"
  zh: "这里的文件不能使用这个名字；请在沙箱中重命名"
packages-changed:
  en: "Your folder now declares other packages than this sandbox has. A new sandbox gets them."
  de: "Ihr Ordner gibt jetzt andere Pakete an, als diese Sandbox hat. Eine neue Sandbox bekommt sie."
  zh: "你的文件夹现在声明的依赖包与这个沙箱中的不同。新建的沙箱才会安装它们。"
overwritten:
  en: "{{.file}} was written in the sandbox, and has been replaced from your folder. The sandbox's version is kept as {{.kept}}"
  de: "{{.file}} wurde in der Sandbox geschrieben und nun aus Ihrem Ordner ersetzt. Die Fassung der Sandbox liegt unter {{.kept}}"
  zh: "{{.file}} 是在沙箱中写入的，现已被你文件夹中的版本替换。沙箱的版本保存在 {{.kept}}"
edited-in-check:
  en: "{{.file}} was changed in a check's sandbox, which does not change your folder. That version is kept as {{.kept}}"
  de: "{{.file}} wurde in der Sandbox einer Prüfung geändert; Ihr Ordner bleibt davon unberührt. Diese Fassung liegt unter {{.kept}}"
  zh: "{{.file}} 在某项检查的沙箱中被修改，你的文件夹不会因此改变。该版本保存在 {{.kept}}"
edited-adapted:
  en: "{{.file}} was changed in the copy that lab adapts, which does not change your folder. That version is kept as {{.kept}}. Edit the one in {{.project}}"
  de: "{{.file}} wurde in der Kopie geändert, die lab anpasst; Ihr Ordner bleibt davon unberührt. Diese Fassung liegt unter {{.kept}}. Bearbeiten Sie die Datei in {{.project}}"
  zh: "{{.file}} 在 lab 适配过的副本中被修改，你的文件夹不会因此改变。该版本保存在 {{.kept}}。请修改 {{.project}} 中的文件"
start-with:
  en: "In the sandbox, start your program as lab run does: {{.command}}"
  de: "Starten Sie Ihr Programm in der Sandbox so wie lab run: {{.command}}"
  zh: "在沙箱中，可以像 lab run 那样启动你的程序：{{.command}}"
start-then-type:
  en: "In the sandbox, start your program as lab run does, and then type its task: {{.command}}"
  de: "Starten Sie Ihr Programm in der Sandbox so wie lab run, und geben Sie dann seine Aufgabe ein: {{.command}}"
  zh: "在沙箱中，可以像 lab run 那样启动你的程序，然后输入任务：{{.command}}"
start-guessed:
  en: "lab could not try how your program starts, and goes by its source alone: {{.why}}"
  de: "lab konnte nicht ausprobieren, wie Ihr Programm startet, und richtet sich nur nach dem Quelltext: {{.why}}"
  zh: "lab 无法试运行你的程序，只能根据源码推测启动方式：{{.why}}"
