# For a repository with the Orchestrate App. Save as .github/workflows/orchestrate.yml, point `uses:` at your copy of
# Orchestrate, and put `ci: true` in .github/orchestrate.yml.
name: Orchestrate
run-name: Orchestrate ${{ inputs.job }} # the App reads the job from this title
on:
  workflow_dispatch:
    inputs:
      job:
        description: Set by Orchestrate. Leave it empty to look over every run now.
        type: string
permissions: {}
jobs:
  # Holds the model key and cannot write to GitHub. Agents and checks run in a sandbox inside it.
  work:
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
