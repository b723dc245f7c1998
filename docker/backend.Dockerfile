# Two of the libraries come as source, and only the full image has the compilers.
FROM python:3.15 AS build

COPY . /source
RUN python -m venv /opt/dejawiki \
	&& /opt/dejawiki/bin/pip install --no-cache-dir --constraint /source/requirements.lock /source

FROM python:3.15-slim

RUN useradd --system --create-home dejawiki
COPY --from=build /opt/dejawiki /opt/dejawiki
COPY docker/dejawiki /usr/local/bin/

USER dejawiki
WORKDIR /home/dejawiki
ENTRYPOINT ["dejawiki"]
