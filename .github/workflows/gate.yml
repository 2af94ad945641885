# Checked with actionlint. It has not been run on GitHub.
name: gate

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      BX_TEST_SERVERS: local
      # Ubuntu's own Chromium is a snap. The runner's image has Chrome.
      BX_TEST_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install what ./dev would need root for
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qy bubblewrap socat ripgrep postgresql
      - name: Let the sandbox make user namespaces, which Ubuntu's AppArmor rule forbids
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: ./dev test
