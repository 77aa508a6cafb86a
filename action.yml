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
  project-token:
    description: A token that can write to the board, which the job's own cannot. Give it to the `control` job alone.
  app-id:
    description: "A GitHub App's id. The App writes to the board, and with `ci: true` in the config it also publishes."
  app-private-key:
    description: That App's private key. Give it to the `control` job alone.
  anthropic-api-key:
    description: The key for the `anthropic` and `claude-code` engines. Give it to the `work` job alone.
  openai-api-key:
    description: The key for the `codex` engine. Give it to the `work` job alone.
  anthropic-federation-rule-id:
    description: "Signs in with GitHub OIDC when there is no `anthropic-api-key`. The `work` job needs `id-token: write`."
  anthropic-organization-id:
    description: The organization that holds the federation rule
  anthropic-service-account-id:
    description: The service account that the federation rule names
  anthropic-workspace-id:
    description: The workspace, if the federation rule covers more than one
  anthropic-oidc-audience:
    description: The audience that the federation rule expects, if it is not https://api.anthropic.com
runs:
  using: node24
  main: dist/action.js
