# `orchestrate init --app` saves this as .github/workflows/orchestrate.yml, and fills in `uses:`.
name: Orchestrate
run-name: Orchestrate ${{ inputs.job }} # the App reads the job from this title
on:
  workflow_dispatch:
    inputs:
      job:
        description: Set by Orchestrate. Leave it empty to look over every run now.
        type: string
permissions: {}
# prettier-ignore
jobs:
  work: # holds the model key and cannot write to GitHub; agents and checks run in a sandbox inside it
    if: inputs.job
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
    steps:
      - uses: OWNER/orchestrate@COMMIT
        with:
          mode: work
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
