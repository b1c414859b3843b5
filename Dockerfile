# One image for every service: `docker run IMAGE serve language`. docs/deployment.md lists the mirror settings.
ARG REGISTRY=docker.io
FROM ${REGISTRY}/library/node:22-bookworm-slim AS node
FROM ${REGISTRY}/library/python:3.11-slim-bookworm AS python

FROM python AS build
ARG PIP_INDEX_URL=https://pypi.org/simple
ARG UV_DEFAULT_INDEX=${PIP_INDEX_URL}
ARG NPM_CONFIG_REGISTRY=https://registry.npmjs.org
ARG HF_ENDPOINT=https://huggingface.co
ARG BANDWISE_CONDA_CHANNEL=conda-forge
# Building the package builds the web app.
COPY --from=node /usr/local /opt/node
ENV PATH=${PATH}:/opt/node/bin
WORKDIR /source
COPY . .
RUN python -m venv /opt/installer && /opt/installer/bin/pip install --quiet --no-cache-dir uv==0.14.0
RUN /opt/installer/bin/uv venv --python python /opt/bandwise/venv && \
    /opt/installer/bin/uv pip install --python /opt/bandwise/venv/bin/python --link-mode copy --compile-bytecode \
        --constraint requirements.lock ".[dingtalk,milvus]"
# Told that the servers are elsewhere, `setup` fetches only the models. The reranker is there for when it is turned on.
RUN BANDWISE_CACHE_DIR=/opt/bandwise/models BANDWISE_NATS_URL=elsewhere BANDWISE_MONGO_URL=elsewhere \
        BANDWISE_RERANK=true /opt/bandwise/venv/bin/bandwise setup && \
    rm -rf /opt/bandwise/models/conda && chmod -R a+rX /opt/bandwise

FROM python
RUN useradd --uid 10001 --no-create-home --home-dir /tmp --shell /usr/sbin/nologin bandwise
COPY --from=build /opt/bandwise /opt/bandwise
ENV PATH=/opt/bandwise/venv/bin:${PATH} \
    BANDWISE_CACHE_DIR=/opt/bandwise/models \
    BANDWISE_DATA_DIR=/tmp/bandwise \
    BANDWISE_HOST=0.0.0.0 \
    BANDWISE_PORT=8000 \
    BANDWISE_PROBE_PORT=8000 \
    HF_HUB_OFFLINE=1 \
    MALLOC_ARENA_MAX=2 \
    GLIBC_TUNABLES=glibc.malloc.hugetlb=1
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["bandwise"]
CMD ["--help"]
