# The graded environment. See docs/environment.md.
FROM node:20-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && node scripts/build.mjs && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends chromium fonts-liberation tini \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICES.txt ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/wasm wasm
RUN ln -s /app/dist/cli.js /usr/local/bin/a11y-fixer
USER node
EXPOSE 7860
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:7860/health').then((it) => process.exit(it.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--"]
CMD ["a11y-fixer", "serve", "--host", "0.0.0.0", "--port", "7860"]
