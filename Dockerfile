# The App's server. This file is untried: no image has been built from it.
FROM node:24-slim
WORKDIR /app
# The bundle is committed and needs no packages.
COPY app.yml ./
COPY dist ./dist
ENV HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js", "serve"]
