FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/codebreaker \
    && /opt/codebreaker/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin codebreaker \
    && install -d -o codebreaker -g codebreaker -m 700 /data
COPY --from=build /opt/codebreaker /opt/codebreaker
# No VOLUME, which some hosts refuse. Told that it is in a container, the bot refuses a bare /data.
ENV PATH=/opt/codebreaker/bin:$PATH \
    container=oci \
    CODEBREAKER_DATABASE=/data/codebreaker.db \
    CODEBREAKER_BACKUP_FOLDER=/data/backups
USER 10001
WORKDIR /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["codebreaker", "health"]
ENTRYPOINT ["codebreaker"]
CMD ["run"]
