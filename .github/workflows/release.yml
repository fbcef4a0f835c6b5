# Tests on three systems. For a tag such as v0.3.0, it also builds the three bundles and attaches them to a draft release.
# This workflow has never been run: see docs/installing.md.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # A bundle runs on the version that built it and on later ones, so Linux is an older one.
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      BUNDLE: ${{ github.ref_type == 'tag' || github.event_name == 'workflow_dispatch' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install what Qt needs on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends binutils poppler-utils fonts-dejavu-core fonts-noto-cjk \
            libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 libxcb-cursor0 \
            libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xkb1

      # The README's test commands, word for word.
      - name: Test on macOS and Linux
        if: runner.os != 'Windows'
        run: python3 -m venv .venv; .venv/bin/pip install -e ".[test]"; .venv/bin/pytest
      - name: Test on Windows
        if: runner.os == 'Windows'
        env:
          PY_PYTHON: "3.12"
        run: py -m venv .venv; .\.venv\Scripts\pip install -e ".[test]"; .\.venv\Scripts\pytest

      - name: Build the bundle and try it
        if: env.BUNDLE == 'true'
        shell: bash
        run: |
          python -m pip install ".[bundle]"
          python -m resources.bundle
      - uses: actions/upload-artifact@v4
        if: env.BUNDLE == 'true'
        with:
          name: bundle-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach the bundles, if their version is the tag's
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." logit-lab-"${GITHUB_REF_NAME#v}"-*.zip
