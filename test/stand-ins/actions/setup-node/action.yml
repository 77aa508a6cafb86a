name: Node set-up stand-in
description: Installs nothing, so the job keeps the machine's Node
inputs:
  node-version: { description: The version that is asked for }
  package-manager-cache: { description: Whether to keep a cache }
runs:
  using: node24
  main: main.mjs
