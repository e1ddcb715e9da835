name: Release

# A tag such as v1.0.0 makes a release. Started by hand on a branch, the workflow only builds and tests.
# It signs for each system whose secrets are set. docs/building.md lists them.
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
          - os: ubuntu-latest
            # A build needs at least the glibc it was made with, and every runner's is newer than this one's.
            container: ubuntu:22.04
            system: linux
            executables: zahlenstein/zahlenstein zahlenstein-linux
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      SYSTEM: ${{ matrix.system }}
      EXECUTABLES: ${{ matrix.executables }}
      SIGN_WINDOWS: ${{ matrix.system == 'windows' && secrets.AZURE_CLIENT_SECRET != '' }}
      SIGN_MACOS: ${{ matrix.system == 'macos' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends binutils ca-certificates libexpat1 libsqlite3-0
          # The Pythons in the runner's own cache need the runner's glibc.
          echo "AGENT_TOOLSDIRECTORY=/opt/tools" >>"$GITHUB_ENV"
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install
        run: python tools/run.py bundle --version
      # Smart App Control checks every library too, and those in the one-file build are out of reach later.
      - name: Sign the Windows libraries
        if: env.SIGN_WINDOWS == 'true'
        uses: ./.github/actions/sign-windows
        env: &azure
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_SIGNING_ENDPOINT: ${{ secrets.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ secrets.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ secrets.AZURE_SIGNING_PROFILE }}
        with:
          folder: .venv\Lib\site-packages
          extensions: dll,pyd
      - name: Let the build sign for macOS
        if: env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db" file="$RUNNER_TEMP/signing.p12" password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$file"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$file" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          rm "$file"
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          echo "MACOS_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
      - name: Build
        run: |
          python tools/run.py bundle
          python tools/check_sizes.py
          python -m tools.check_libraries
      - name: Sign the Windows executables
        if: env.SIGN_WINDOWS == 'true'
        uses: ./.github/actions/sign-windows
        env: *azure
        with:
          folder: dist
          extensions: exe
      - name: Have Apple notarise the app
        if: env.SIGN_MACOS == 'true'
        working-directory: dist
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          codesign --verify --deep --strict Zahlenstein.app
          ditto -c -k --keepParent Zahlenstein.app "$RUNNER_TEMP/app.zip"
          xcrun notarytool submit "$RUNNER_TEMP/app.zip" --wait \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
          xcrun stapler staple Zahlenstein.app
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
      - uses: actions/upload-artifact@v7
        with:
          name: downloads-${{ matrix.system }}
          path: dist/downloads/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.system }}
          path: screenshots/

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build and play
        run: python tools/run.py web --check
        env:
          CHROMIUM: google-chrome
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  pages:
    if: github.ref_type == 'tag' && vars.PUBLISH_PAGES == 'true'
    needs: [build, web]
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
      - uses: actions/download-artifact@v8
        with:
          pattern: downloads-*
          merge-multiple: true
          path: downloads
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
