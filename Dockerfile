FROM debian:bookworm-slim AS build
WORKDIR /src

# On its own, so that a change to the sources does not install the compilers again.
COPY tools/setup/play.txt tools/setup/
RUN apt-get update \
    && awk '!/^#/ { print $1 }' tools/setup/play.txt \
    | DEBIAN_FRONTEND=noninteractive xargs apt-get install --yes --no-install-recommends

COPY . .
RUN ./run build && cmake --install build --strip --prefix /installed

FROM debian:bookworm-slim

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
    libboost-url1.81.0 libqrcodegencpp1 libsodium23 libspdlog1.10 libsqlite3-0 \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/*

# A number that no person on the host is likely to have, since it owns the files of a bind mount.
ARG USER_ID=10001
RUN install --directory --owner=$USER_ID --group=$USER_ID /app/data
COPY --from=build /installed/bin /usr/local/bin
COPY --from=build /installed/share/doc /usr/local/share/doc
USER $USER_ID:$USER_ID

# Fails the build if a library is missing from the list above.
RUN littleworld --version

WORKDIR /app
ENV DATA_DIR=/app/data PORT=8080
VOLUME /app/data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["littleworld", "health"]
ENTRYPOINT ["littleworld"]
CMD ["serve"]
