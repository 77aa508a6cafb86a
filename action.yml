name: Orchestrate
description: Turns a labelled issue into a plan and checked pull requests
branding:
  icon: git-pull-request
  color: purple
inputs:
  mode:
    description: "`control` reads GitHub, decides and publishes. `work` runs one job's agents and checks."
    required: true
  github-token:
    description: The job's token
    default: ${{ github.token }}
  anthropic-api-key:
    description: The model key. Give it to the `work` job alone.
runs:
  using: node24
  main: dist/action.js
