format: 1
id: "99"
slug: conformance
title: Engine conformance
programs: [node]
limits: {memory: 128MB, disk: 16MB, output: 64KB, processes: 64, timeout: 30s}

checks:
  - id: timeout
    title: Never ends
    steps: {run: sleep 600, timeout: 300ms, exit: 0}
  - id: output
    title: Prints without end
    steps: {run: "yes", exit: 0}
  - id: memory
    title: Takes 400 MB
    steps:
      run: node -e 'const kept = Buffer.alloc(400e6, 1); setInterval(() => kept.length, 1000)'
      exit: 0
  - id: processes
    title: Starts 200 processes
    steps:
      run: for i in $(seq 200); do sleep 600 & done; wait
      exit: 0
  - id: disk
    title: Writes 64 MB
    steps: {run: head -c 64M /dev/zero >big, exit: 0}
  - id: within
    title: Comes near every limit, after the others have broken them
    steps:
      run: |
        for dir in ~ /tmp /dev/shm; do head -c 14M /dev/zero >$dir/big || exit; done
        for i in $(seq 40); do sleep 1 & done
        node -e 'const kept = Buffer.alloc(50e6, 1); setTimeout(() => console.log(kept.length), 200)'
        wait
      stdout: "50000000"
      exit: 0
