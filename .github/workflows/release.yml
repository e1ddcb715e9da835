name: Release

# A tag such as v1.0.0 makes a release. Started by hand on a branch, the workflow only builds and tests.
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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            system: windows
            executables: zahlenstein/zahlenstein.exe zahlenstein-windows.exe
          - os: macos-latest
            system: macos
            executables: Zahlenstein.app/Contents/MacOS/zahlenstein
          # A build needs at least the glibc it was made with, so this is the oldest runner.
          - os: ubuntu-22.04
            system: linux
            executables: zahlenstein/zahlenstein zahlenstein-linux
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      SYSTEM: ${{ matrix.system }}
      EXECUTABLES: ${{ matrix.executables }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        run: |
          python tools/run.py bundle
          python tools/check_sizes.py
      - name: Self-test from another folder
        env:
          SDL_VIDEODRIVER: dummy
        run: |
          cd "$RUNNER_TEMP"
          for executable in $EXECUTABLES; do
            "$GITHUB_WORKSPACE/dist/$executable" self-test --screenshots "$GITHUB_WORKSPACE/screenshots" | cat
          done
      - name: Pack
        working-directory: dist
        run: |
          mkdir downloads
          cp zahlenstein/LICENCES.txt "downloads/LICENCES-$SYSTEM.txt"
          case $SYSTEM in
            windows)
              7z a downloads/zahlenstein-windows-folder.zip zahlenstein
              cp zahlenstein-windows.exe downloads ;;
            macos)
              ditto -c -k --keepParent Zahlenstein.app downloads/zahlenstein-macos.zip ;;
            linux)
              tar -czf downloads/zahlenstein-linux-folder.tar.gz zahlenstein
              tar -czf downloads/zahlenstein-linux.tar.gz zahlenstein-linux ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.system }}
          path: dist/downloads/
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.system }}
          path: screenshots/

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: downloads-*
          merge-multiple: true
          path: downloads
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
