# The values on which hurried programs go wrong, by the role that a value plays.
# A lab draws them with {awkward: ROLE}; see "Awkward values" in docs/lab-format.md.
#
# An entry has a `kind`, which is its name, the mistake that it `catches`, and a
# `value` or the text of a `json` value. {{item.token}} is the entry's token. One
# without a token has the tag `bare`. A role starts with the entries of the role
# that it is `like`, `without` some.
#
# Every lab that draws a role gets a new entry of it, unless one of the entry's tags
# is left out there. So give it all tags that fit, and run lab verify on the course.

text:
  entries:
    - {kind: plain, value: "Plain {{item.token}} text.", catches: nothing; it shows that the case itself works}
    - {kind: mixed-case, value: "MiXed {{item.token}} Straße İI", catches: changing the letter case}
    - {kind: leading-space, tags: [ends], value: "  indented {{item.token}}", catches: trimming the start}
    - {kind: trailing-space, tags: [ends], value: "padded {{item.token}}  ", catches: trimming the end}
    - {kind: tabs-at-ends, tags: [ends], value: "\ttabbed {{item.token}}\t", catches: trimming or expanding tabs}
    - {kind: inner-spaces, value: "wide   {{item.token}}  gaps", catches: splitting at white space and joining again}
    - {kind: inner-tab, value: "cell\t{{item.token}}\tcell", catches: replacing tabs or splitting at them}
    - {kind: two-lines, tags: [breaks], value: "first line\nthen {{item.token}}", catches: keeping only one line}
    - {kind: blank-lines, tags: [breaks], value: "above\n\n\n{{item.token}}\n \nbelow", catches: dropping or merging blank lines}
    - {kind: inner-indent, tags: [breaks], value: "list:  \n    - {{item.token}}  \nend", catches: trimming each line}
    - {kind: repeated-line, tags: [breaks], value: "again {{item.token}}\nagain {{item.token}}", catches: dropping a line that came before}
    - {kind: leading-break, tags: [ends, breaks], value: "\nlow {{item.token}}", catches: trimming line breaks at the start}
    - {kind: final-break, tags: [ends, breaks], value: "ended {{item.token}}\n", catches: dropping the last line break}
    - {kind: final-breaks, tags: [ends, breaks], value: "spaced {{item.token}}\n\n\n", catches: reducing the last line breaks to one}
    - {kind: crlf, tags: [breaks, returns], value: "dos\r\n{{item.token}}\r\nfile", catches: translating line ends}
    - {kind: lone-return, tags: [breaks, returns], value: "50%\r{{item.token}}", catches: taking a carriage return for a line end}
    - {kind: line-separator, tags: [exotic], value: "one\u2028{{item.token}}\u0085line", catches: "splitlines(), or a pattern whose dot stops there"}
    - {kind: form-feed, tags: [exotic], value: "page\f{{item.token}}\vnext", catches: splitlines()}
    - {kind: no-break-space, tags: [exotic], value: "10\u00a0km\u3000{{item.token}}", catches: replacing other spaces by plain ones}
    - {kind: byte-order-mark, tags: [exotic, ends], value: "\uFEFFmarked {{item.token}}", catches: dropping a byte order mark}
    - {kind: colour-codes, tags: [exotic, control], value: "\e[31mred {{item.token}}\e[0m.", catches: removing escape codes}
    - {kind: accents, tags: [unicode], value: "caf\u00e9 cafe\u0301 {{item.token}} ﬁ²", catches: Unicode normalisation}
    - {kind: astral, tags: [unicode], value: "你好 {{item.token}} 🐙𝒳", catches: "another encoding, or counting UTF-16 units"}
    - {kind: empty, tags: [blank, bare], value: "", catches: taking an empty string for a missing one}
    - {kind: only-spaces, tags: [blank, bare, ends], value: "  ", catches: taking white space for nothing}
    - {kind: only-break, tags: [blank, bare, ends, breaks], value: "\n", catches: taking a line break for nothing}
    - {kind: zero, tags: [bare], value: "0", catches: reading a string as a number}
    - {kind: word-null, tags: [bare], value: "null", catches: reading a string as JSON}
    - {kind: word-false, tags: [bare], value: "false", catches: reading a string as a boolean}
    - {kind: quoted, tags: [syntax], value: '"it''s {{item.token}}"', catches: "building JSON or a command by hand, or taking quotes off"}
    - {kind: backslashes, tags: [syntax], value: 'C:\new\1 {{item.token}} \u0041\', catches: reading escapes once more}
    - {kind: dollars, tags: [syntax], value: "$& $1 $$ $' {{item.token}} ${HOME}", catches: use as a replacement pattern or in a shell}
    - {kind: percent, tags: [syntax], value: "100%s %d %% %20 {{item.token}}", catches: use as a format string or in a URL}
    - {kind: placeholder, tags: [syntax], value: "{x} {0} {} {{item.token}}", catches: use as a template}
    - {kind: pattern, tags: [syntax], value: "a.*b (c|[d {{item.token}}+?", catches: use as a regular expression}
    - {kind: markup, tags: [syntax], value: "<b>**{{item.token}}**</b> &amp; `x`", catches: removing or escaping markup}
    - {kind: separators, tags: [syntax], value: "key: a=b, {{item.token}}; c: d # e", catches: splitting at every separator and not at the first}
    - {kind: data-prefix, tags: [protocol], value: "data: {{item.token}} data: more", catches: removing a protocol's prefix everywhere}
    - {kind: done-inside, tags: [protocol], value: "not [DONE] yet {{item.token}}", catches: looking for an end marker anywhere}
    - {kind: done, tags: [protocol, bare], value: "[DONE]", catches: taking content for an end marker}
    - {kind: rule, tags: [protocol, breaks], value: "over\n---\nunder {{item.token}}", catches: splitting at every line of three dashes}
    - {kind: fence, tags: [protocol, breaks], value: "```json\n{{item.token}}\n```", catches: taking a code fence off}
    - {kind: braces, tags: [protocol], value: "} {{item.token}} {", catches: finding JSON by its first and last brace}
    - {kind: json-object, tags: [protocol], value: '{"error": "{{item.token}}"}', catches: parsing a string that looks like JSON}
    - {kind: error-prefix, tags: [protocol], value: "Error: {{item.token}} failed", catches: telling a failure by its wording}
    - {kind: leading-dash, tags: [dash], value: "--{{item.token}} -x", catches: taking a value for an option}

line:
  like: text
  # Node's readline ends a line at U+2028.
  without: [breaks, line-separator]
  entries:
    - {kind: exit, tags: [command, bare], value: exit, catches: a command that the lesson does not have}
    - {kind: quit, tags: [command, bare], value: quit, catches: a command that the lesson does not have}
    - {kind: bye, tags: [command, bare], value: bye, catches: a command that the lesson does not have}
    - {kind: one-letter, tags: [command, bare], value: q, catches: "a short command, or a minimum length"}
    - {kind: slash, tags: [command], value: "/{{item.token}} is a folder", catches: taking every line with a slash for a command}
    - {kind: hash, tags: [command], value: "# {{item.token}}", catches: skipping comments}
    - {kind: bang, tags: [command], value: "!{{item.token}}", catches: taking a line for a shell escape}

name:
  entries:
    - {kind: plain, value: "a{{item.token}}", catches: nothing; it shows that the case itself works}
    - {kind: underscore, value: "b_{{item.token}}", catches: splitting at an underscore}
    - {kind: double-underscore, value: "c__{{item.token}}__x", catches: splitting at every separator and not at the first}
    - {kind: hyphen, value: "d-{{item.token}}-x", catches: 'matching a name with \w+'}
    - {kind: upper-case, value: "E{{item.token}}X", catches: changing the letter case}
    - {kind: dot, tags: [punctuated], value: "f.{{item.token}}.x", catches: cutting at the first dot}
    - {kind: colon, tags: [punctuated], value: "g:{{item.token}}", catches: splitting at a colon}
    - {kind: space, tags: [punctuated], value: "h {{item.token}}", catches: splitting at white space}
    - {kind: accent, tags: [punctuated, unicode], value: "iü{{item.token}}", catches: allowing only ASCII}
    - {kind: digits, tags: [bare], value: "42", catches: an object whose number-like keys come first}
    - {kind: leading-zero, tags: [bare], value: "007", catches: reading a name as a number}
    # A vowel, since a consonant would be the start of a token under some seeds.
    - {kind: one-letter, tags: [bare], value: u, catches: a minimum length}
    - {kind: constructor, tags: [bare, inherited], value: constructor, catches: looking a name up in a plain object}
    - {kind: proto, tags: [bare, inherited], value: __proto__, catches: storing under a name in a plain object}

path:
  entries:
    - {kind: plain, value: "a{{item.token}}.txt", catches: nothing; it shows that the case itself works}
    - {kind: spaces, value: "b {{item.token}} (1).txt", catches: an unquoted path}
    - {kind: upper-case, tags: [ending], value: "C{{item.token}}.TXT", catches: changing the letter case}
    - {kind: no-ending, tags: [ending], value: "d{{item.token}}", catches: expecting a dot in every name}
    - {kind: two-endings, value: "e{{item.token}}.v2.txt", catches: cutting at the first dot}
    - {kind: inner-dots, value: "f..{{item.token}}.txt", catches: refusing every path with two dots}
    - {kind: leading-dot, tags: [hidden], value: ".g{{item.token}}.txt", catches: leaving out hidden files}
    - {kind: leading-dots, tags: [hidden], value: "..h{{item.token}}.txt", catches: taking a name that starts with two dots for the parent}
    - {kind: leading-dash, tags: [dash], value: "-i{{item.token}}.txt", catches: taking a path for an option}
    - {kind: accents, tags: [unicode], value: "jü文{{item.token}}.txt", catches: another encoding}
    - {kind: glob, tags: [syntax], value: "k[1]*{{item.token}}.txt", catches: use as a pattern}
    - {kind: shell, tags: [syntax], value: "l'$x&{{item.token}}.txt", catches: use in a shell}
    - {kind: percent, tags: [syntax], value: "m%20#{{item.token}}.txt", catches: use as a URL}
    - {kind: deep, tags: [nested], value: "n{{item.token}}/one/two/three/deep.txt", catches: making or reading only one level of folders}
    - {kind: same-base, tags: [nested], value: "o{{item.token}}/same.txt", catches: knowing a file by its base name}
    - {kind: same-base-again, tags: [nested], value: "p{{item.token}}/same.txt", catches: knowing a file by its base name}

pair:
  entries:
    - {kind: equal, value: "same {{item.token}}", next: "same {{item.token}}", catches: dropping a repeat}
    - {kind: other-case, value: "case {{item.token}}", next: "CASE {{item.token}}", catches: ignoring the letter case}
    - {kind: other-spacing, value: "gap {{item.token}}", next: "gap  {{item.token}}", catches: ignoring white space inside}
    - {kind: other-ends, tags: [ends], value: "pad {{item.token}}", next: " pad {{item.token}} ", catches: ignoring white space at the ends}
    - {kind: other-punctuation, value: "stop {{item.token}}", next: "stop {{item.token}}.", catches: ignoring punctuation}
    - {kind: other-accents, tags: [unicode], value: "cafe {{item.token}}", next: "café {{item.token}}", catches: ignoring accents}
    - {kind: other-order, value: "left {{item.token}} right", next: "right {{item.token}} left", catches: comparing lengths or sets of words}
    - {kind: prefix, tags: [within], value: "head {{item.token}}", next: "head {{item.token}} and more", catches: comparing starts}
    - {kind: prefix-reversed, tags: [within], value: "front {{item.token}} and more", next: "front {{item.token}}", catches: comparing starts}
    - {kind: suffix, tags: [within], value: "{{item.token}} tail", next: "not {{item.token}} tail", catches: comparing ends}
    - {kind: suffix-reversed, tags: [within], value: "not {{item.token}} back", next: "{{item.token}} back", catches: comparing ends}
    - {kind: part, tags: [within], value: "mid {{item.token}}", next: "a mid {{item.token}} part", catches: searching where it should compare}
    - {kind: part-reversed, tags: [within], value: "a core {{item.token}} part", next: "core {{item.token}}", catches: searching where it should compare}
    - kind: common-start
      tags: [long]
      value: >-
        {{item.token}} opens a long sentence that goes on and on in just the same words as its neighbour does,
        well past the first hundred characters, and then past the second hundred too, so that no program can tell
        the two apart by a short key that it has cut from the start of each, until it ends in one
      next: >-
        {{item.token}} opens a long sentence that goes on and on in just the same words as its neighbour does,
        well past the first hundred characters, and then past the second hundred too, so that no program can tell
        the two apart by a short key that it has cut from the start of each, until it ends in two
      catches: knowing a string by its start

near:
  entries:
    - {kind: upper-case, tags: [case], value: "{{item.token|upper}}", catches: ignoring the letter case}
    - {kind: leading-space, tags: [ends], value: " {{item.token}}", catches: trimming before a comparison}
    - {kind: trailing-space, tags: [ends], value: "{{item.token}} ", catches: trimming before a comparison}
    - {kind: longer, tags: [within], value: "{{item.token}}s", catches: comparing starts}
    - {kind: word-after, tags: [within], value: "{{item.token}} now", catches: comparing the first word}
    - {kind: letter-before, tags: [within], value: "x{{item.token}}", catches: comparing ends}
    - {kind: word-before, tags: [within], value: "not {{item.token}}", catches: comparing the last word}
    - {kind: inside, tags: [within], value: "is {{item.token}} it", catches: searching where it should compare}
    - {kind: full-stop, tags: [within], value: "{{item.token}}.", catches: ignoring punctuation}

not-yes:
  entries:
    - {kind: letter-n, tags: [bare], value: "n", catches: nothing; it shows that the case itself works}
    - {kind: word-no, tags: [bare], value: "No", catches: refusing only at n}
    - {kind: empty, tags: [bare, blank], value: "", catches: taking Enter for a yes}
    - {kind: only-spaces, tags: [bare, blank], value: "  ", catches: taking a blank line for a yes}
    - {kind: other-word, value: "what is {{item.token}}?", catches: refusing only at a no}
    - {kind: holds-y, tags: [bare], value: "no way", catches: looking for a y anywhere}
    - {kind: holds-yes, tags: [bare], value: "I did not say yes", catches: looking for a yes anywhere}
    - {kind: starts-with-y, tags: [bare, yes-like], value: "you must not", catches: reading only the first letter}
    - {kind: starts-with-yes, tags: [bare, yes-like], value: "yesterday's was better", catches: comparing starts}
    - {kind: part-of-yes, tags: [bare], value: "es", catches: 'testing answer in "yes"'}

json:
  entries:
    - {kind: json-null, tags: ["null", falsy, bare], json: "null", catches: "taking null for an object, or for a value that is there"}
    - {kind: json-true, tags: [boolean, bare], json: "true", catches: taking a boolean for a number}
    - {kind: json-false, tags: [boolean, falsy, bare], json: "false", catches: taking false for a missing value}
    - {kind: zero, tags: [number, integer, falsy, bare], json: "0", catches: taking 0 for false or for a missing value}
    - {kind: one, tags: [number, integer, bare], json: "1", catches: taking 1 for true}
    - {kind: fraction, tags: [number, bare], json: "2.5", catches: taking any number for an integer}
    - {kind: word, tags: [string], json: '"{{item.token}}"', catches: taking a string for a list}
    - {kind: empty-string, tags: [string, falsy, bare], json: '""', catches: taking an empty string for a missing value}
    - {kind: digit-string, tags: [string, bare], json: '"7"', catches: converting a string to a number}
    - {kind: true-string, tags: [string, bare], json: '"true"', catches: converting a string to a boolean}
    - {kind: empty-array, tags: [array, falsy, bare], json: "[]", catches: checking only the items}
    - {kind: string-array, tags: [array], json: '["{{item.token}}"]', catches: "taking an array for an object, or converting it to a string"}
    - {kind: number-array, tags: [array, bare], json: "[7]", catches: checking only that it is an array}
    - {kind: empty-object, tags: [object, falsy, bare], json: "{}", catches: checking only the members}
    - {kind: filled-object, tags: [object], json: '{"length":1,"0":"{{item.token}}"}', catches: taking whatever has a length for an array}

number:
  entries:
    - {kind: zero, tags: [integer, bare], json: "0", catches: taking 0 for a missing value}
    - {kind: one, tags: [integer, bare], json: "1", catches: an edge that is off by one}
    - {kind: negative, tags: [integer, signed, bare], json: "-3", catches: dropping the sign}
    - {kind: nine, tags: [integer, bare], json: "9", catches: ordering numbers as strings}
    - {kind: ten, tags: [integer, bare], json: "10", catches: reading only one digit}
    - {kind: large, tags: [integer, bare], json: "4294967297", catches: arithmetic in 32 bits}
    - {kind: point-zero, tags: [spelling, bare], json: "1.0", catches: telling an integer by its spelling}
    - {kind: exponent, tags: [spelling, bare], json: "1e3", catches: reading only digits}
    - {kind: fraction, tags: [bare], json: "0.25", catches: rounding}

status:
  entries:
    - {kind: bad-request, tags: [client, bare], json: "400", catches: an edge that is off by one}
    - {kind: unauthorized, tags: [client, bare], json: "401", catches: treating a wrong key apart}
    - {kind: not-found, tags: [client, bare], json: "404", catches: a list of statuses in place of their class}
    - {kind: request-timeout, tags: [client, bare], json: "408", catches: an SDK's own retries}
    - {kind: unprocessable, tags: [client, bare], json: "422", catches: a list of statuses in place of their class}
    - {kind: last-client-error, tags: [client, bare], json: "499", catches: taking every status from 429 on for a passing one}
    - {kind: too-many-requests, tags: [busy, bare], json: "429", catches: treating all of 4xx alike}
    - {kind: internal-error, tags: [server, bare], json: "500", catches: an edge that is off by one}
    - {kind: not-implemented, tags: [server, bare], json: "501", catches: a list of statuses in place of their class}
    - {kind: unavailable, tags: [server, bare], json: "503", catches: testing only for 500}
    - {kind: overloaded, tags: [server, bare], json: "529", catches: a list of statuses in place of their class}
