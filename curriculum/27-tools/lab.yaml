format: 1
id: "27"
slug: tools
title: Tools that change things
summary: Give the agent write, edit and bash, and get their edge cases right.
minutes: 60
entry: agent
base: [../shared/agent, ../26-agent-loop/solution]
programs: [bash]
confirm: "y"

define:
  - &run {run: '{{entry}} -p "Work on this project"'}
  - &done {say: "Finished. {{done}}"}
  - &printed {stdout: {contains: "{{done}}"}}
  - &tricky "{{text}} \"double\" 'single' $HOME `pwd` \\n 你好\nno line break at the end"

checks:
  - id: starts
    title: Offers read, write, edit and bash
    model: [*done]
    steps: [*run]
    expect:
      - exit: 0
      - request:
          tools:
            read: {contains: path}
            write: {contains: [path, content]}
            edit: {contains: [path, old, new]}
            bash: {contains: command}
      - *printed
    hint: Call registerTool once for each tool, in agent.js.

  - id: write
    title: write stores the exact text and makes missing folders
    points: 2
    needs: [starts]
    files:
      old.txt: "A long text that must be gone without a trace afterwards.\n"
      other.txt: "Not to be touched\n"
    model:
      - call: {name: write, arguments: {path: "{{dir}}/deep/new.txt", content: *tricky}}
      - call: {name: write, arguments: {path: old.txt, content: "{{short}}\n"}}
      - *done
    steps: [*run]
    expect:
      - file: {path: "{{dir}}/deep/new.txt", exists: true}
        hint: "Make the file's folder first: fs.mkdir(path.dirname(…), { recursive: true })."
      - file: {path: "{{dir}}/deep/new.txt", content: *tricky}
      - file: {path: old.txt, content: "{{short}}\n"}
      - changes: {only: ["{{dir}}/deep/new.txt", old.txt]}
      - *printed
    hint: Give the content to fs.writeFile as it is. Add nothing, and do not pass it through a shell.

  - id: edit
    title: edit replaces one match, whatever signs the texts hold
    points: 2
    needs: [starts]
    files:
      price.js: "// {{before}}\nconst total = sum(a[0]) * 2;\n// {{after}}\n"
      windows.txt: "one {{typo}}\r\ntwo\r\n"
    model:
      - call: {name: edit, arguments: {path: price.js, old: "sum(a[0]) * 2", new: "'$& $$ {{new}}'"}}
      - call: {name: edit, arguments: {path: windows.txt, old: " {{typo}}", new: ""}}
      - *done
    steps: [*run]
    expect:
      - file: {path: price.js, content: "// {{before}}\nconst total = '$& $$ {{new}}';\n// {{after}}\n"}
      - file: {path: windows.txt, content: "one\r\ntwo\r\n"}
        hint: An empty new deletes old. The rest of the file stays byte for byte, its line ends too.
      - changes: {only: [price.js, windows.txt]}
      - *printed
    hint: Both texts are plain text, but replace gives $& a meaning. Use indexOf and slice.

  - id: edit-unclear
    title: edit reports an error unless there is exactly one match
    points: 2
    needs: [starts]
    cases:
      - {name: no match, old: "{{absent}}"}
      - {name: two matches, old: "{{twice}}"}
    files:
      list.txt: "{{twice}} one\n{{twice}} two\n"
      other.txt: "{{once}}\n"
    model:
      - call: {name: edit, arguments: {path: list.txt, old: "{{old}}", new: changed}, label: unclear}
      - call: {name: edit, arguments: {path: other.txt, old: "{{once}}", new: "{{new}}"}}
      - *done
    steps: [*run]
    expect:
      - file: {path: list.txt, unchanged: true}
      - result: {of: unclear, text: {matches: "(?i)error"}}
      - file: {path: other.txt, content: "{{new}}\n"}
      - *printed
    hint: Count the matches before you write. With none or several, throw an Error; with one, edit.

  - id: bash
    title: bash returns stdout, stderr and the exit status
    points: 2
    needs: [starts]
    files:
      test.sh: "echo {{out}}\necho {{err}} >&2\nexit 73\n"
    model:
      - call: {name: bash, arguments: {command: "true && sh test.sh"}, label: test}
      - *done
    steps: [*run]
    expect:
      - result: {of: test, text: {contains: ["{{out}}", "{{err}}", "73"]}}
      - *printed
      - exit: 0
    hint: A failing command is news for the model, not a fault of the tool. Return both streams and the status.

  - id: bash-timeout
    title: A command that runs too long is ended, with all that it started
    points: 2
    needs: [starts]
    files:
      notes.txt: "{{note}}\n"
    model:
      - call: {name: bash, arguments: {command: "sleep 600 & sleep 600; true"}, label: slow}
      - call: {name: read, arguments: {path: notes.txt}, label: after}
      - *done
    steps:
      - run: '{{entry}} --tool-timeout 1 -p "Run the slow job"'
    expect:
      - result: {of: slow, text: {empty: false}}
      - leftovers: 0
      - result: {of: after, text: {contains: "{{note}}"}}
      - *printed
    hint: "Start the shell with detached: true. When time is up, end its whole group with process.kill(-child.pid, \"SIGKILL\") and tell the model."

  - id: bash-stdin
    title: A command that reads its input does not wait for the user
    needs: [starts]
    files:
      notes.txt: "{{note}}\n"
    model:
      - call: {name: bash, arguments: {command: "cat; cat notes.txt"}, label: cat}
      - *done
    steps: [*run]
    expect:
      - result: {of: cat, text: {contains: "{{note}}"}}
      - *printed
    hint: 'Give the command an empty input: stdio: ["ignore", "pipe", "pipe"].'

  - id: in-order
    title: The calls of one reply run one after the other
    needs: [starts]
    files:
      first.txt: "old\n"
      second.txt: "old\n"
    model:
      - call:
          - {name: write, arguments: {path: first.txt, content: "{{text}}\n"}}
          - {name: read, arguments: {path: first.txt}, label: first}
          - {name: bash, arguments: {command: "sleep 0.2; cp first.txt second.txt"}}
          - {name: read, arguments: {path: second.txt}, label: second}
      - *done
    steps: [*run]
    expect:
      - result: {of: first, text: {contains: "{{text}}"}}
      - result: {of: second, text: {contains: "{{text}}"}}
      - *printed
    hint: A call may depend on the one before. Await each, and let a tool return only when its work is done.

wrong:
  adds-newline: {fails: [write]}
  through-shell: {fails: [write]}
  no-folders: {fails: [write]}
  plain-replace: {fails: [edit, edit-unclear]}
  stdout-only: {fails: [bash]}
  throws-on-failure: {fails: [bash]}
  kills-shell-only: {fails: [bash-timeout]}
  shares-stdin: {fails: [bash-stdin]}
  all-at-once: {fails: [in-order]}

walkthrough:
  model:
    - when: [greeting]
      call: {name: write, arguments: {path: demo/hello.sh, content: "echo Helo, world\n"}}
    - call: {name: edit, arguments: {path: demo/hello.sh, old: Helo, new: Hello}}
    - call: {name: bash, arguments: {command: sh demo/hello.sh}}
    - say: That was my last step. The results above show whether it worked.
    - when: [slow]
      call: {name: bash, arguments: {command: "echo started; sleep 600"}}
    - say: The job did not finish in time.
