# Untried: this has never been run by a Docker engine. It has the shape of ./run cluster.
#
#   (umask 077 && echo "STORE_PASSWORD=$(openssl rand -hex 24)" >deploy/.env)
#   docker compose -f deploy/compose.yaml up --build
name: serpentine

x-password: &password ${STORE_PASSWORD:?put STORE_PASSWORD, of letters and digits, in deploy/.env}

x-store: &store
  image: redis:7
  user: redis
  restart: unless-stopped
  entrypoint: [bash, /store]
  environment:
    STORE_PASSWORD: *password
    STORE_BIND: 0.0.0.0
    STORE_PRIMARY_HOST: 172.29.80.11
  configs:
    - { source: store, target: /store }

x-sentinel: &sentinel
  <<: *store
  command: [sentinel, /data, "26379", "6379"]
  depends_on: [redis1, redis2]

x-node: &node
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  environment:
    SERPENTINE_REDIS: redis+sentinel://:${STORE_PASSWORD:?}@172.29.80.21,172.29.80.22,172.29.80.23/serpentine
    SERPENTINE_POSTGRES: postgresql://serpentine:${STORE_PASSWORD:?}@postgres/serpentine
    SERPENTINE_TRUSTED_PROXY: 172.29.80.2
  depends_on:
    postgres: { condition: service_healthy }
    sentinel1: { condition: service_started }
    sentinel2: { condition: service_started }
    sentinel3: { condition: service_started }

# Addresses are fixed because Sentinels remember them, and because the nodes trust HAProxy by its address.
services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: serpentine
      POSTGRES_PASSWORD: *password
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=serpentine]
      interval: 2s
      retries: 30
    volumes: ["postgres:/var/lib/postgresql/data"]

  redis1:
    <<: *store
    command: [redis, /data, "6379"]
    volumes: ["redis1:/data"]
    networks: { default: { ipv4_address: 172.29.80.11 } }
  redis2:
    <<: *store
    command: [redis, /data, "6379", "6379"]
    volumes: ["redis2:/data"]
    networks: { default: { ipv4_address: 172.29.80.12 } }

  sentinel1:
    <<: *sentinel
    volumes: ["sentinel1:/data"]
    networks: { default: { ipv4_address: 172.29.80.21 } }
  sentinel2:
    <<: *sentinel
    volumes: ["sentinel2:/data"]
    networks: { default: { ipv4_address: 172.29.80.22 } }
  sentinel3:
    <<: *sentinel
    volumes: ["sentinel3:/data"]
    networks: { default: { ipv4_address: 172.29.80.23 } }

  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.29.80.31 } }
  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.29.80.32 } }
  node3:
    <<: *node
    networks: { default: { ipv4_address: 172.29.80.33 } }

  haproxy:
    image: haproxy:2.6
    restart: unless-stopped
    environment:
      FRONT: 0.0.0.0:8080
      NODE1: 172.29.80.31:8080
      NODE2: 172.29.80.32:8080
      NODE3: 172.29.80.33:8080
      MAX_CONNECTIONS: "30000"
    ulimits: { nofile: 65536 }
    configs:
      - { source: haproxy, target: /usr/local/etc/haproxy/haproxy.cfg }
    ports: ["${SERPENTINE_PUBLISH:-127.0.0.1:8080}:8080"]
    networks: { default: { ipv4_address: 172.29.80.2 } }
    depends_on: [node1, node2, node3]

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25 }

configs:
  store: { file: ../scripts/store }
  haproxy: { file: haproxy.cfg }

volumes: { postgres: {}, redis1: {}, redis2: {}, sentinel1: {}, sentinel2: {}, sentinel3: {} }
