# What Linux cannot show: the README's first command and the portable sandbox on Windows and macOS.
name: Windows and macOS

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  grade:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - name: Grade the example class
        run: python -m pip install -q . && python -m grader grade examples/class --out out --only core
      - name: It ran in the portable sandbox, and the right answers passed
        shell: python
        run: |
          import json, pathlib
          results = json.loads(pathlib.Path("out/results.json").read_bytes())
          assert results["provenance"]["confinement"] == "wasm"
          assert any(row["score"] == row["max_score"] for row in results["submissions"])
      - name: Test the sandbox
        run: python -m pip install -q -e ".[test]" && python -m pytest -q tests/engine/isolation/wasm
      - name: The samples get the same grades there
        run: python -m grader verify --only core --sandbox wasm
