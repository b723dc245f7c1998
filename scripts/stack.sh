#!/usr/bin/env bash
# Install the servers and tools that the tests use, on Debian 12 or 13. Running it again changes nothing.
set -euo pipefail

stack=${1:?usage: stack.sh FOLDER}
packages=(
	chromium mariadb-client-core mariadb-server-core openssl redis-server
	jsonlint php-codesniffer php-doctrine-dbal php-sql-formatter phpunit
	php-cli php-apcu php-curl php-intl php-mbstring php-mysql php-redis php-sqlite3 php-xml
)

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

debian_packages() {
	if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null | grep -cx installed)" != "${#packages[@]}" ]; then
		as_root apt-get -qq update
		as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${packages[@]}"
	fi
}

# Debian 12's MediaWiki is too old, and Debian 13's runs on both. Private apt state fetches it from the
# machine's own mirror and leaves the system's packages alone.
mediawiki() {
	local target=$1 work=$1.download mirror
	mirror=$(
		. /etc/os-release
		apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $VERSION_CODENAME" 'Component: main' | sed -n 1p
	)
	mkdir -p "$work"/{lists/partial,cache/archives/partial,empty,source}
	for kind in deb deb-src; do
		echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main"
	done >"$work/sources.list"
	local apt=(
		apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o "Dir::Etc::sourceparts=$work/empty"
		-o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)"
	)
	(
		cd "$work"
		"${apt[@]}" update
		"${apt[@]}" download mediawiki/trixie mediawiki-classes/trixie
		"${apt[@]}" source --download-only mediawiki
		for package in mediawiki*.deb; do dpkg-deb -x "$package" deb; done
		tar -xf mediawiki_*.orig.tar.gz -C source --strip-components=1
	)
	mv "$work/deb/usr/share/mediawiki" "$target"
	rm -f "$target"/{LocalSettings.php,config,images,extensions}
	mv "$target/extensions-core" "$target/extensions"
	# PHPUnit's base classes are only in the source package.
	cp -a "$work/source/tests" "$work/source/docs" "$target"
	rm -rf "$work"
}

conda_package() {
	micromamba create --quiet --yes --prefix "$1" --channel conda-forge --override-channels "${@:2}"
}

opensearch() {
	conda_package "$1" "opensearch=$2"
	# The package leaves out this empty folder, and the server does not start without it.
	mkdir -p "$1/libexec/opensearch/plugins"
}

# Of the package's 3 GB, the measures read three parts.
nltk() {
	conda_package "$1.download" --no-deps nltk_data
	python3 "$(dirname "$0")/copy_nltk_data.py" "$1.download/lib/nltk_data" "$1"
	rm -rf "$1.download"
}

# A part counts as installed only once its step has ended well, and with these very arguments.
part() {
	local target=$stack/$1 stamp=$stack/$1.installed
	[ "$(cat "$stamp" 2>/dev/null)" = "$*" ] && return
	echo "Installing $1 into $target"
	rm -rf "$target" "$target.download" "$stamp"
	"$2" "$target" "${@:3}"
	echo "$*" >"$stamp"
}

if ! command -v micromamba >/dev/null; then
	echo "OpenSearch comes from conda-forge: put micromamba on PATH and run this again." >&2
	exit 1
fi
umask 022
[ -w "$stack" ] || mkdir -p "$stack" 2>/dev/null || as_root install -d -o "$(id -un)" "$stack"
part mediawiki mediawiki
debian_packages
part opensearch opensearch 3.5.0
part nltk nltk
part compose conda_package docker-compose
