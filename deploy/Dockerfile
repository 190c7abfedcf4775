# From the repository's root: docker build -f deploy/Dockerfile -t countersign .

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked --bin countersign \
    && cp target/release/countersign /countersign

# It has glibc and CA certificates, but no PostgreSQL, so the server needs DATABASE_URL.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /countersign /usr/local/bin/countersign
# The server starts only if it is also given TLS or COUNTERSIGN_MESH_ENCRYPTS.
ENV COUNTERSIGN_LISTEN=0.0.0.0:50051 COUNTERSIGN_LOG_FORMAT=json
EXPOSE 50051
ENTRYPOINT ["countersign"]
CMD ["serve"]
