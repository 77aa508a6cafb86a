# The GitHub App's manifest, which `orchestrate serve --register` sends with the addresses added.
# The controller's permissions and events, and no more. Without `workflows`, the App cannot change a workflow file.
name: Orchestrate
description: Turns a labelled issue into a plan and checked pull requests
public: false
default_events:
  - issue_comment
  - issues
  - merge_group
  - projects_v2_item
  - pull_request
  - pull_request_review
  - push
  - sub_issues
  - workflow_run
default_permissions:
  actions: write
  checks: write
  contents: write
  issues: write
  merge_queues: read
  metadata: read
  organization_projects: write
  pull_requests: write
  statuses: write
