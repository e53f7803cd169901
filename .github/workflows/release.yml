name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm test
      - run: npm run package
      - run: gh release create "$GITHUB_REF_NAME" release/system.json release/terra-magia.zip --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
