format: 1
id: "06"
slug: retrieval
title: Find the sources
summary: Search a folder for the passages that fit a question, and send only those.
minutes: 60
entry: lookup
base: [../shared/chat, ../05-citations/starter, ../05-citations/solution]
confirm: "y"

walkthrough:
  files:
    rules/cards.txt: "A library card is good for six books at a time.\n"
    rules/children.txt: "Children get a card for free, and pay no fee.\n"
    rules/hours.txt: "The reading room is closed on Sundays.\n"
    rules/late.txt: "The fee for a late book is ten cents a day.\n"
    rules/printing.txt: "The printer in the reading room takes coins.\n"
  model:
    - when: What is the fee for a late book
      say: A late book costs ten cents a day [4].
    - when: Where can I park
      say: There is a car park behind the library [1].

define:
  - &lookup
    run: '{{entry}} --folder {{dir}} --top 2 -p "What is the fee for a late {{thing}}?"'
    stdin: closed
  # Passages 1, 2, 3 and 5 share one keyword with the question, and 4 shares three.
  # Passage 1 has its one keyword four times.
  - &fees
    "{{dir}}/a{{a}}.txt": "The fee for printing is {{printing}}, plus a paper fee, an ink fee and a staple fee.\n"
    "{{dir}}/b{{b}}.txt": "The fee for a locker is {{locker}}.\n"
    "{{dir}}/c{{c}}.txt": "The fee for a new card is {{card}}.\n"
    "{{dir}}/d{{d}}.txt": "The fee for a late {{thing}} is {{late}}.\n"
    "{{dir}}/e{{e}}.txt": "The fee for a room is {{room}}.\n"
    "{{dir}}/f{{f}}.txt": "Dogs wait outside {{dogs}}.\n"
  - &late "The fee for a late {{thing}} is {{late}}."
  - &all ["{{printing}}", "{{locker}}", "{{card}}", "{{late}}", "{{room}}", "{{dogs}}"]
  - &abstains {say: "I don't know."}

checks:
  - id: answer
    title: Sends the question and a passage, and prints the verdict
    hint: The only passage fits the question. Send both, and print the verdict as the last line on stdout.
    files:
      "{{dir}}/{{a}}.txt": "The fee for a late {{thing}} is {{late}}.\n"
    model: {say: "It costs {{reply}} a day [1]."}
    steps: *lookup
    expect:
      - request: {text: {contains: ["What is the fee for a late {{thing}}?", *late]}}
      - json: {has: {answer: "It costs {{reply}} a day [1].", status: ok}}
      - exit: 0

  - id: best
    title: Sends the best passages, and only as many as --top says
    hint: A shared keyword counts once, however often it occurs. Score every passage, sort with the highest score first, and only then keep the first K.
    points: 3
    needs: answer
    cases:
      - {name: top 1, top: 1, question: "What is the fee for a late {{thing}}?", best: *late}
      - {name: top 3, top: 3, question: "What is the fee for a room?", best: "The fee for a room is {{room}}."}
    files: *fees
    model: *abstains
    steps: {run: '{{entry}} --folder {{dir}} --top {{top}} -p "{{question}}"', stdin: closed}
    expect:
      - request: {text: {contains: "{{best}}"}}
      - request: {text: {among: *all, count: "{{top}}"}}
        hint: Five passages share a keyword with the question. Send exactly as many of them as --top says.

  - id: keywords
    title: Matches whole words in any letter case, and sends nothing else
    hint: '"ART?" and "Art," are the same keyword. "party" is another word, and "Where is the" are stop words. A passage with no shared keyword stays out.'
    points: 2
    needs: answer
    files:
      "{{dir}}/a{{a}}.txt": "The party starts at {{party}}.\n"
      "{{dir}}/b{{b}}.txt": "Art, maps and music fill shelf {{shelf}}.\n"
      "{{dir}}/c{{c}}.txt": "Where is the lift? It is at {{lift}}.\n"
      "{{dir}}/d{{d}}.txt": "The Weißart room has code {{code}}.\n"
    model: *abstains
    steps: {run: '{{entry}} --folder {{dir}} --top 3 -p "Where is the ART?"', stdin: closed}
    expect:
      - request:
          text:
            contains: Art, maps and music fill shelf {{shelf}}.
            not_contains: ["The party starts at {{party}}", "It is at {{lift}}"]
      - request: {text: {not_contains: "room has code {{code}}"}}
        hint: '"Weißart" is one word. \w and a-z miss letters such as ß; \p{L} with the flag u has them all.'

  - id: files
    title: Keeps each passage's id, and names the cited file
    hint: An id belongs to its file, wherever the passage lands after sorting. "files" lists only those that the answer cites.
    points: 2
    needs: answer
    files: *fees
    model: {say: "It costs {{reply}} a day [4]."}
    steps: *lookup
    expect:
      - request: {text: {contains: [*late, "[4]"]}}
      - request: {text: {matches: '\[4\][^\[]*{{late}}'}}
      - json: {has: {status: ok}, sets: {cited: [4], files: ["d{{d}}.txt"]}}
      - exit: 0

  - id: not-sent
    title: Rejects a marker for a passage that was not sent
    hint: Passage 6 exists, but the model never saw it. Judge the answer against the passages that you sent.
    points: 2
    needs: answer
    files: *fees
    model: {say: "It costs {{reply}} a day [4]. Dogs pay double [6]."}
    steps: *lookup
    expect:
      - json: {has: {status: rejected}, sets: {cited: [4], unknown: [6], files: ["d{{d}}.txt"]}}
      - exit: 1

  - id: no-match
    title: Abstains without a request when nothing fits
    hint: With no passage the model could only guess. Print a verdict with the status "abstained" yourself.
    points: 2
    needs: answer
    files: *fees
    model: {say: "Behind the library [1]."}
    steps: {run: '{{entry}} --folder {{dir}} --top 2 -p "Where is the {{place}}?"', stdin: closed}
    expect:
      - model: {requests: 0}
      - json: {has: {status: abstained}}
      - exit: 0

  - id: rare-words
    tier: stretch
    title: Counts a rare word for more than two common ones
    hint: Count the passages that hold each keyword. If n do, give each of them 1 / n points for it.
    needs: answer
    files:
      "{{dir}}/a{{a}}.txt": "A library card lasts a year.\n"
      "{{dir}}/b{{b}}.txt": "A lost library card is replaced.\n"
      "{{dir}}/c{{c}}.txt": "Show the library card at the desk.\n"
      "{{dir}}/d{{d}}.txt": "A {{thing}} is lent at desk {{desk}}.\n"
      "{{dir}}/e{{e}}.txt": "Children get a library card too.\n"
      "{{dir}}/f{{f}}.txt": "The library card opens the lockers.\n"
    model: *abstains
    steps: {run: '{{entry}} --folder {{dir}} --top 1 -p "Is my library card good for a {{thing}}?"', stdin: closed}
    expect:
      - request: {text: {contains: "is lent at desk {{desk}}", not_contains: A library card lasts a year}}

wrong:
  always-abstains: {fails: answer}
  sends-everything: {fails: [best, keywords, rare-words]}
  renumbers: {fails: files}
  whole-collection: {fails: [not-sent, no-match]}
