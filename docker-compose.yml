# The whole chain on one machine. docs/install.md shows how to make the .env file that holds its secrets.
name: dejawiki

x-health: &health
  interval: 15s
  timeout: 10s
  retries: 5
  start_period: 2m

x-shared-with-the-wiki: &shared
  DEJAWIKI_TOKEN: ${DEJAWIKI_TOKEN:?set it in .env}
  DEJAWIKI_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0

x-backend: &backend
  build:
    context: .
    dockerfile: docker/backend.Dockerfile
  restart: unless-stopped
  stop_grace_period: 1m
  environment:
    <<: *shared
    DEJAWIKI_HOST: 0.0.0.0
    DEJAWIKI_WIKI_URL: http://wiki/api.php
    DEJAWIKI_SEARCH_URL: http://elasticsearch:9200
    DEJAWIKI_SEARCH_USER: elastic
    DEJAWIKI_SEARCH_PASSWORD: ${ELASTIC_PASSWORD:?set it in .env}
  volumes:
    - account:/account:ro
  depends_on:
    wiki: { condition: service_healthy }
    redis: { condition: service_healthy }
    elasticsearch: { condition: service_healthy }

services:
  wiki:
    build:
      context: .
      dockerfile: docker/wiki.Dockerfile
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:80
    environment:
      <<: *shared
      WIKI_SERVER: ${WIKI_SERVER:-http://localhost:8080}
      WIKI_ADMIN_PASSWORD: ${WIKI_ADMIN_PASSWORD:?set it in .env}
      DATABASE_HOST: database
      DATABASE_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    volumes:
      - settings:/settings
      - account:/account
      - images:/var/www/html/images
    depends_on:
      database: { condition: service_healthy }
    healthcheck:
      <<: *health
      test: [CMD, curl, --fail, --silent, "http://localhost/api.php?action=query&meta=tokens&type=login&format=json"]

  database:
    image: mariadb:11.4
    restart: unless-stopped
    environment:
      MARIADB_RANDOM_ROOT_PASSWORD: "yes"
      MARIADB_DATABASE: wiki
      MARIADB_USER: wiki
      MARIADB_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/mysql
    healthcheck:
      <<: *health
      test: [CMD, healthcheck.sh, --connect, --innodb_initialized]

  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes:
      - redis:/data
    healthcheck:
      <<: *health
      test: redis-cli ping | grep -q PONG

  elasticsearch:
    image: elasticsearch:8.19.0
    restart: unless-stopped
    environment:
      discovery.type: single-node
      xpack.security.enabled: "true"
      xpack.security.http.ssl.enabled: "false"
      ELASTIC_PASSWORD: ${ELASTIC_PASSWORD:?set it in .env}
      ES_JAVA_OPTS: -Xms1g -Xmx1g
    volumes:
      - index:/usr/share/elasticsearch/data
    healthcheck:
      <<: *health
      test: curl --fail --silent --user "elastic:$$ELASTIC_PASSWORD" "localhost:9200/_cluster/health?wait_for_status=yellow&timeout=5s"

  service:
    <<: *backend
    command: [serve]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8750/healthz')"]

  worker:
    <<: *backend
    command: [worker]
    healthcheck:
      <<: *health
      interval: 1m
      test: /opt/dejawiki/bin/celery --broker "$$DEJAWIKI_REDIS_URL" inspect ping | grep -q "@$$(hostname):"

volumes:
  account:
  database:
  images:
  index:
  redis:
  settings:
