# Untried: this has never been built by a Docker engine.
# From the repository's root: docker build -f deploy/Dockerfile -t serpentine .

FROM debian:12 AS build
WORKDIR /source
# The packages first, so that a change to the source does not install them again.
COPY scripts/packages.sh scripts/
RUN ["bash", "-ec", "source scripts/packages.sh; need_packages \"${BUILD_PACKAGES[@]}\""]
COPY . .
RUN ./run build

FROM debian:12-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends curl libboost-json1.81.0 libboost-url1.81.0 libfmt9 libhiredis0.14 \
    libicu72 libpq5 libprometheus-cpp-core1.0 libsodium23 libspdlog1.10 libsqlite3-0 libssl3 libtcmalloc-minimal4 \
    libutf8proc2 \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --system --create-home --home-dir /var/lib/serpentine serpentine
COPY --from=build /source/build/release/serpentine /usr/local/bin/
USER serpentine
# The folder is used only without Redis and PostgreSQL. Mount a volume on it then.
ENV SERPENTINE_LISTEN=0.0.0.0:8080 SERPENTINE_DATA=/var/lib/serpentine
EXPOSE 8080
HEALTHCHECK --interval=5s CMD ["curl", "--silent", "--fail", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["serpentine"]
CMD ["serve"]
