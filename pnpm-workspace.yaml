packages:
  - packages/*
  - bench
  - deploy
  - faults
  - examples/ai-sdk
permissions:
  ai:
    skills: false
  tsdown:
    skills: false
overrides:
  # Version 12 downloads or compiles its addon at install. Version 13 has the binaries in its package.
  "@langchain/langgraph-checkpoint-sqlite>better-sqlite3": ^13.2.0
allowBuilds:
  "@anthropic-ai/claude-code": false
  ssh2: false
  protobufjs: false
  cpu-features: false
  esbuild: false
