name: Checkout stand-in
description: Fetches with real git. As with actions/checkout, no `ref` means the event's own.
inputs:
  ref: { description: A branch }
  token: { description: The job's token, default: "${{ github.token }}" }
  sparse-checkout: { description: One pattern }
  sparse-checkout-cone-mode: { description: Whether the pattern is a folder, default: "true" }
  persist-credentials: { description: Whether the token stays in the git config, default: "true" }
runs:
  using: node24
  main: main.mjs
