# Python 3.11 is the one version that pybullet has a wheel for.
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python -m venv /opt/tischle
RUN /opt/tischle/bin/pip install --no-cache-dir -r requirements/run.txt
COPY . .
# This also builds the page, with a Node that stays behind in this stage.
RUN /opt/tischle/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home tischle && install -d -o tischle -g tischle /data
COPY --from=build /opt/tischle /opt/tischle
ENV PATH=/opt/tischle/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TISCHLE_HOST=0.0.0.0 \
    TISCHLE_PORT=8000 \
    TISCHLE_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; from tischle.config import Config; c = h.HTTPConnection('127.0.0.1', Config().port); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["tischle", "serve"]
