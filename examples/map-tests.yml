# A GitHub Actions workflow for a map project. Copy it to .github/workflows/, and fill in OWNER and
# VERSION. It expects MyMap.w3x, and *.test.j files under tests/.
name: Map tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/jassrun@VERSION
        with:
          map: MyMap.w3x
          tests: tests
