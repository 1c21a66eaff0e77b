FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY assets assets
COPY src src
RUN npm ci
# The optional peers (Redis, PostgreSQL and the queue) stay, at their locked versions.
RUN npm pkg delete devDependencies peerDependenciesMeta && npm prune --ignore-scripts && rm -r src

FROM node:26-slim
COPY --from=build /app /app
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["start"]
