FROM python:3.15-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/tapete \
 && /opt/tapete/bin/pip install --no-cache-dir -r requirements.txt

FROM python:3.15-slim
RUN useradd --uid 10001 --no-create-home tapete \
 && install -d -o tapete -g tapete -m 700 /data
COPY --from=build /opt/tapete /opt/tapete
# The port serves the health check, on the container's own loopback.
ENV PATH=/opt/tapete/bin:$PATH METRICS_PORT=9100
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s CMD ["python", "-m", "bot.app.healthcheck"]
ENTRYPOINT ["tapete"]
CMD ["run"]
