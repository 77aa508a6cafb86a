# `orchestrate init` fills in both `uses:` lines. By hand, pin them to a commit: `./` or `$/` could be an agent's code.
name: Orchestrate
run-name: Orchestrate ${{ inputs.job }}
on:
  issues: { types: [labeled, closed, reopened, edited] }
  issue_comment: { types: [created] }
  pull_request: { types: [closed, ready_for_review] }
  pull_request_review: { types: [submitted, dismissed] }
  push: { branches: ["orchestrate/**"] }
  schedule:
    - cron: "23 */3 * * *" # picks up whatever an event missed; at most 248 runs a month, of about a minute each
  workflow_dispatch:
    inputs:
      job:
        description: Set by Orchestrate. Leave it empty to look over every run now.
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
  control: # writes to GitHub; never holds the model key and never runs the repository's code
    needs: work
    if: always() && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' || startsWith(github.event.label.name, 'orchestrate:')
      || (contains(github.event.comment.body, '/orchestrate') && github.event.comment.user.type != 'Bot')
      || (contains(fromJSON('["closed", "reopened", "edited"]'), github.event.action) && contains(join(github.event.issue.labels.*.name), 'orchestrate/'))
      || (github.event.sender.type != 'Bot' && (github.event_name == 'push' || (github.event.pull_request.head.repo.full_name == github.repository
      && (startsWith(github.event.pull_request.head.ref, 'orchestrate/') || startsWith(github.event.pull_request.base.ref, 'orchestrate/'))))))
    runs-on: ubuntu-slim
    timeout-minutes: 15
    permissions:
      actions: write
      checks: write
      contents: write
      issues: write
      pull-requests: write
      statuses: write
    steps:
      - uses: OWNER/orchestrate@COMMIT
        with:
          mode: control # for a board, add `project-token`, or `app-id` and `app-private-key`
