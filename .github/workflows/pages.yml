# Publishes the browser version on a tag. docs/systems.md has the repository's settings for it.
name: Pages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$(cat assets/web/rust-version)" --profile minimal --target wasm32-unknown-unknown
      - run: assets/web/build.sh target/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v5
