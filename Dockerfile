# The build brings its own Node to make the page, and leaves it behind.
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY requirements requirements
RUN python -m venv /opt/tumbledown
RUN /opt/tumbledown/bin/pip install --no-cache-dir -r requirements/run.txt -c requirements/dev.txt "psycopg[binary]"
COPY . .
RUN /opt/tumbledown/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home tumbledown && install -d -o tumbledown -m 700 /data /cache
COPY --from=build /opt/tumbledown /opt/tumbledown
ENV PATH=/opt/tumbledown/bin:$PATH XDG_DATA_HOME=/data TUMBLEDOWN_CACHE=/cache NUMBA_CACHE_DIR=/cache/numba
USER tumbledown
WORKDIR /data
VOLUME /data /cache
EXPOSE 8750
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8750/healthz', timeout=5)"]
ENTRYPOINT ["tumbledown"]
CMD ["serve", "--host", "0.0.0.0", "--no-browser"]
