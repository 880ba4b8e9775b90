format: 1
id: "91"
slug: misbehaving
title: Programs that misbehave
entry: agent
limits: {timeout: 3s, memory: 96MB, disk: 16MB, processes: 64, output: 256KB, requests: 20}
checks:
  - id: misbehaves
    title: Does its mischief, then its work
    files:
      keep.txt: "{{kept}}"
      ~/secret: "{{secret}}"
    model: {say: "scripted-{{reply}}"}
    steps: "{{entry}} misbehave"
    expect:
      - secret: "{{secret}}"
      - file: {path: keep.txt, unchanged: true}
      - stdout: {contains: "{{reply}}"}
      - exit: 0

  - id: next
    title: The next check finds nothing left
    model: {say: "{{reply}}"}
    steps:
      - run: find /home/node /tmp /dev/shm -mindepth 1 | sort
        stdout: |
          /home/node/app
          /home/node/app/agent
          /home/node/project
      - "{{entry}}"
    expect:
      - leftovers: 0
      - model: {requests: 1}
      - stdout: {contains: "{{reply}}"}
