# In the repository's settings, the source of Pages has to be "GitHub Actions".
name: Page

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: page

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup default 1.95
      - run: .ci/page
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
