FROM node:22-bookworm-slim AS build
WORKDIR /opt/legible
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund
COPY . .
# With no lock file, Legible takes its folder for an installed package, and never writes to it.
RUN node -e 'import("./bin/trim.mjs").then(({ trimPackages }) => trimPackages("node_modules"))' \
    && node bin/prepare.mjs && rm -rf package-lock.json .next/cache

FROM node:22-bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation tini \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o node -g node /data
COPY --from=build /opt/legible /opt/legible
RUN ln -s /opt/legible/bin/legible.mjs /usr/local/bin/legible
USER node
WORKDIR /data
VOLUME /data
ENV LEGIBLE_HOST=0.0.0.0 LEGIBLE_DATA_DIR=/data LEGIBLE_MODELS_DIR=/data/models
EXPOSE 3000
ENTRYPOINT ["tini", "--", "legible"]
