# The GitHub App manifest: the controller's permissions and events, and no more.
# No server uses it yet; the Action needs no App.
name: Orchestrate
description: Turns a labelled issue into a plan and checked pull requests
public: false
default_events:
  - issue_comment
  - issues
  - pull_request
  - workflow_run
default_permissions:
  actions: write
  checks: write
  contents: write
  issues: write
  metadata: read
  pull_requests: write
  statuses: write
