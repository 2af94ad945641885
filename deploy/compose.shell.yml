# Lets brokerd make sandboxes, so that `shell` runs. It weakens that one container: see docs/deploy.md.
# docker compose -f docker-compose.yml -f deploy/compose.shell.yml up
services:
  brokerd:
    security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
