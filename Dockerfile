# A target for each service, and one for the command line: docker build --target brokerd . (see docs/deploy.md)
ARG NODE_IMAGE=node:24-bookworm-slim
ARG BUILD_IMAGE=${NODE_IMAGE}

FROM ${BUILD_IMAGE} AS source
ENV CI=true TURBO_TELEMETRY_DISABLED=1
WORKDIR /source
COPY package.json ./
RUN npm install --global --no-audit --no-fund $(node -p \
  'const root = require("./package.json"); `${root.packageManager} turbo@${root.devDependencies.turbo.replace("^", "")}`')
COPY . .

FROM source AS build-page
RUN sh deploy/image/build.sh console-web
FROM source AS build-console-api
RUN sh deploy/image/build.sh console-api
FROM source AS build-brokerd
RUN sh deploy/image/build.sh brokerd
FROM source AS build-memoryd
RUN sh deploy/image/build.sh memoryd
FROM source AS build-loopd
RUN sh deploy/image/build.sh loopd
FROM source AS build-forwarder
RUN sh deploy/image/build.sh forwarder
FROM source AS build-bx
RUN sh deploy/image/build.sh bx

# A new volume takes its owner from the folder that it is mounted on, so each mount point is made here.
FROM ${NODE_IMAGE} AS program
RUN install -d -o 1000 -g 1000 -m 700 /data /data/home /data/home/team /data/home/spool /team /spool /work /keys && \
  install -d -o 1000 -g 1000 /database /nats
ENV NODE_ENV=production BX_HOME=/data/home
USER 1000:1000
ENTRYPOINT ["node", "/app/main.mjs"]

FROM program AS service
ENV BX_OPS_PORT=9464
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.BX_OPS_PORT}/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

FROM service AS console-api
ENV BX_CONSOLE_HOST=0.0.0.0 BX_CONSOLE_KEYS=/keys
EXPOSE 8470
COPY --from=build-console-api /app /app
COPY --from=build-page /app /app/page

FROM service AS brokerd
USER 0
# What a sandbox is made with, unless the base image has it already.
RUN (command -v bwrap && command -v socat && command -v rg) || (apt-get update && \
  apt-get install -y --no-install-recommends bubblewrap socat ripgrep ca-certificates && rm -rf /var/lib/apt/lists/*)
USER 1000:1000
COPY --from=build-brokerd /app /app

FROM service AS memoryd
COPY --from=build-memoryd /app /app

FROM service AS loopd
COPY --from=build-loopd /app /app

FROM service AS forwarder
COPY --from=build-forwarder /app /app

FROM program AS bx
ENV BX_BROKER_ELSEWHERE=true
WORKDIR /work
COPY --from=build-bx /app /app
