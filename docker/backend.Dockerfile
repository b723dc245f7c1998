FROM python:3.11-slim

COPY . /source
RUN python -m venv /opt/dejawiki \
	&& /opt/dejawiki/bin/pip install --no-cache-dir --constraint /source/requirements.lock /source \
	&& useradd --system --create-home dejawiki
COPY docker/dejawiki /usr/local/bin/

USER dejawiki
WORKDIR /home/dejawiki
ENTRYPOINT ["dejawiki"]
