FROM mediawiki:1.43

RUN pecl install redis && docker-php-ext-enable redis
COPY plugin /var/www/html/extensions/DejaWiki
COPY docker/prepare-wiki /usr/local/bin/

ENV MW_CONFIG_FILE=/settings/LocalSettings.php
CMD ["sh", "-c", "prepare-wiki /account/backend.env && exec apache2-foreground"]
