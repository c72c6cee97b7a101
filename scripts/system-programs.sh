#!/bin/sh
# Installs the programs that the tests lack, on Debian or Ubuntu. Elsewhere it names them.
# Run by `make test`, from the repository's root, with .venv/bin and .tools/bin on PATH.
# With the argument `firefox` or `webkit` it sees to those of `make test-firefox` or
# `make test-webkit` instead.
set -u

suite=${1:-default}

link_chromium() {
    mkdir -p .tools/bin
    [ "$1" = "$PWD/.tools/bin/chromium" ] || ln -sf "$1" .tools/bin/chromium
}

# Ubuntu's Chromium is a snap, or a stub that asks for one. It cannot see the tests' files in /tmp
# and does not start in a container, so the first other browser is linked in ahead of it.
has_chromium() {
    [ -z "${TISCHLE_CHROMIUM:-}" ] || return 0
    for name in chromium chromium-browser google-chrome \
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
        path=$(command -v "$name") || continue
        case $path in /snap/*) continue ;; esac
        if ! grep -qIs /snap/bin/chromium "$path" && [ -x "$path" ]; then
            link_chromium "$path"
            return 0
        fi
    done
    return 1
}

has_compose() {
    [ -n "${TISCHLE_DOCKER_COMPOSE:-}" ] || command -v docker-compose || docker compose version
}

has_postgres() {
    command -v "${TISCHLE_INITDB:-initdb}" || ls /usr/lib/postgresql/*/bin/initdb
}

has_font() {
    [ "$(uname)" = Darwin ] || fc-list ":lang=$1" | grep -q .
}

# The Debian packages for whatever is missing.
lacking() {
    "lacking_for_$suite" "$@"
}

lacking_for_firefox() {
    # Mesa's drivers give WebGL without a graphics card.
    command -v "${TISCHLE_FIREFOX_ESR:-firefox-esr}" >/dev/null || command -v firefox >/dev/null ||
        echo firefox-esr libegl1 libgl1-mesa-dri
    command -v "${TISCHLE_XVFB:-Xvfb}" >/dev/null || echo xvfb
    command -v "${TISCHLE_GECKODRIVER:-geckodriver}" >/dev/null || echo geckodriver
}

lacking_for_webkit() {
    # Mesa's drivers give WebGL without a graphics card; WebKit only recommends them.
    command -v "${TISCHLE_WEBKITWEBDRIVER:-WebKitWebDriver}" >/dev/null ||
        echo webkit2gtk-driver libgl1-mesa-dri
    command -v "${TISCHLE_XVFB:-Xvfb}" >/dev/null || echo xvfb
}

lacking_for_default() {
    has_chromium || echo chromium
    # Optional: the tests need a third less CPU with it.
    if grep -qs '^ID=debian' /etc/os-release && [ "${1:-}" = wanted ]; then
        command -v chromium-headless-shell >/dev/null || echo chromium-headless-shell
    fi
    has_compose >/dev/null 2>&1 || echo docker-compose
    command -v "${TISCHLE_NGINX:-nginx}" >/dev/null || [ -x /usr/sbin/nginx ] || echo nginx-light
    command -v "${TISCHLE_CADDY:-caddy}" >/dev/null || echo caddy
    has_postgres >/dev/null 2>&1 || echo postgresql
    command -v git >/dev/null || echo git
    command -v curl >/dev/null || echo curl
    command -v openssl >/dev/null || echo openssl
    has_font und-zsye 2>/dev/null || echo fontconfig fonts-noto-color-emoji
    has_font ar 2>/dev/null || echo fontconfig fonts-noto-core
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" >/dev/null
}

# The tests start a PostgreSQL of their own, so the package is kept from making and starting one.
install_postgres() {
    setting=/etc/postgresql-common/createcluster.d/tischle-tests.conf
    as_root mkdir -p "${setting%/*}"
    echo 'create_main_cluster = false' | as_root tee "$setting" >/dev/null
    apt_install postgresql
    as_root rm "$setting"
}

# Installing the package would start a Caddy on port 80, so only its program is unpacked.
install_caddy() {
    package_folder=$(mktemp -d)
    mkdir -p .tools/bin
    (cd "$package_folder" && apt-get download -qq caddy 2>/dev/null && dpkg-deb -x caddy_*.deb .) &&
        mv "$package_folder/usr/bin/caddy" .tools/bin/
    rm -rf "$package_folder"
}

install_playwrights_chromium() {
    playwright install --with-deps --no-shell chromium && link_chromium "$(python -c '
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)')"
}

# Debian has no package of it.
install_geckodriver() {
    micromamba create --quiet --yes --prefix "$PWD/.tools/geckodriver" --channel conda-forge \
        geckodriver && mkdir -p .tools/bin && ln -sf ../geckodriver/bin/geckodriver .tools/bin/
}

missing=$(lacking wanted | xargs)
[ -n "$missing" ] || exit 0

family=$(grep -sE '^ID(_LIKE)?=' /etc/os-release)
case $family in *debian* | *ubuntu*)
    echo "Installing for the tests: $missing"
    as_root apt-get update -qq
    packages=
    for package in $missing; do
        case $family/$package in
        *ubuntu*/chromium) install_playwrights_chromium ;;
        */chromium-headless-shell) apt_install "$package" ;;
        */geckodriver) install_geckodriver ;;
        */caddy) install_caddy ;;
        */postgresql) install_postgres ;;
        # Ubuntu's Compose imports distutils, which only setuptools still provides.
        *ubuntu*/docker-compose) packages="$packages $package python3-setuptools" ;;
        *) packages="$packages $package" ;;
        esac
    done
    # shellcheck disable=SC2086
    [ -z "$packages" ] || apt_install $packages
    missing=$(lacking | xargs)
    ;;
esac
[ -n "$missing" ] || exit 0

printf '\n*** MISSING PROGRAMS (by their Debian names): %s\n' "$missing" >&2
[ "${CI:-}" != true ] || exit 1
printf '*** The tests that need them will be SKIPPED.\n\n' >&2
