#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image.
set -euo pipefail

install -m 755 /autograder/source/lab /usr/local/bin/lab
