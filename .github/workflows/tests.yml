name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Chromium
        run: |
          python -m pip install playwright
          python -m playwright install --with-deps chromium
      - name: Install what the site's tests need
        run: npm ci
      - name: Run the README's test command
        run: python run.py test
        env:
          # With CI set, a missing nginx fails its test. Only the Linux runner has it on the PATH.
          CI: ${{ runner.os == 'Linux' && 'true' || '' }}
