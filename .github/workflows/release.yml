# Raise `version` in package.json, commit the rebuilt dist/, and then start this on the default branch.
name: Release
on: workflow_dispatch
permissions: {}
concurrency: release
jobs:
  try:
    if: github.ref_type == 'branch' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      # These two come before any package is installed, as they do for a user.
      - name: Run the bundle as an Action # with no job to do, it loads the worker and stops
        uses: ./
        with:
          mode: work
      - name: Run the bundle as the command
        run: |
          test "$(node dist/cli.js --version)" = "$(jq -r .version package.json)"
          node dist/cli.js plan fixtures/plans/speckit.md
      - run: npm test
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      - run: npm run outside
  # Holds the write token, and so runs none of the code or its packages.
  tag:
    needs: try
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Tag the commit that was tried, and attach its tarball
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(jq -r .version package.json)"
          tarball="$(npm pack --silent --ignore-scripts)"
          # This fails if the tag exists, where `gh release create` would take it at its old commit.
          gh api "repos/$GITHUB_REPOSITORY/git/refs" -f "ref=refs/tags/$tag" -f "sha=$GITHUB_SHA"
          gh release create "$tag" "$tarball" --verify-tag --generate-notes
