# The game server alone. compose.yaml puts Caddy in front of it, for HTTPS.
FROM python:3.11-slim

WORKDIR /app
COPY pyproject.toml requirements-dev.txt README.md ./
COPY src src
RUN python -m pip install --no-cache-dir --constraint requirements-dev.txt .

RUN useradd --create-home skulls && install --directory --owner skulls /data
USER skulls
VOLUME /data

ENV EMERALD_SKULLS_HOST=0.0.0.0
ENV EMERALD_SKULLS_PORT=8000
ENV EMERALD_SKULLS_DB=/data/tables.db
ENV EMERALD_SKULLS_CACHE=/data/cache
EXPOSE 8000
CMD ["emerald-skulls", "serve"]
