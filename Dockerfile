FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY requirements/run.txt requirements/
COPY scripts/python-env.sh scripts/conda_forge.py scripts/uv.sh scripts/
ENV UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
# pybullet comes from its wheel on x86-64, and from conda-forge on arm64.
RUN sh scripts/python-env.sh /opt/tischle
RUN sh scripts/uv.sh pip install --python /opt/tischle/bin/python -r requirements/run.txt
COPY . .
# This also builds the page, with a Node that stays behind in this stage.
RUN sh scripts/uv.sh pip install --python /opt/tischle/bin/python --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/tischle /opt/tischle
ENV PATH=/opt/tischle/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TISCHLE_HOST=0.0.0.0 \
    TISCHLE_PORT=8000 \
    TISCHLE_DATA=/data
# The import fails the build of an image that would have no live physics.
RUN python -c "import pybullet" \
    && useradd --uid 10001 --create-home tischle && install -d -o tischle -g tischle /data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; from tischle.config import Config; c = h.HTTPConnection('127.0.0.1', Config().port); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["tischle", "serve"]
