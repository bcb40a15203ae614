spec_version: 1
name: a11y-fixer
description: Fix the accessibility faults of HTML pages. A real browser grades each step, and cheating earns 0.
type: space
runtime: docker
app: a11y-fixer serve --host 0.0.0.0 --port 7860
port: 7860
