# A tag such as v1.2.3 gives a draft release. A run by hand only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup default stable && rustup update stable --no-self-update
      - name: Build the wheel and the archive
        run: PYTHON=python .ci/release
      - name: Test the wheel
        run: |
          python -m pip install target/dist/*.whl pytest
          python -m pytest
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: target/dist/

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - name: Build the page
        working-directory: crates/wazir-web
        run: |
          npm ci
          npm run build
          cp ../../LICENSE-APACHE ../../LICENSE-MIT dist
          mv dist wazir-page
          zip -r wazir-page.zip wazir-page
      - uses: actions/upload-artifact@v5
        with:
          name: page
          path: crates/wazir-web/wazir-page.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [native, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum wazir-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes wazir-* SHA256SUMS
