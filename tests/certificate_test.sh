#!/bin/bash
# Usage: certificate_test.sh [wine] WARPLINE
# A server on this machine whose certificate nobody known has signed must not get the password.
set -euo pipefail
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data

# Usage: certify NAME OPTION...
certify() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout "$1.key" -out "$1.pem" \
        -addext subjectAltName=DNS:localhost "${@:2}" 2>/dev/null
}
certify own -subj /CN=localhost
certify stranger -subj /CN=Stranger
certify signed -subj /CN=localhost -CA stranger.pem -CAkey stranger.key

for name in own signed; do
    mkfifo "$name.said"
    openssl s_server -accept 127.0.0.1:0 -www -key $name.key -cert $name.pem >"$name.said" 2>/dev/null &
    exec {said}<"$name.said"
    while read -r word address <&"$said" && [[ $word != ACCEPT ]]; do :; done

    status=0
    message=$("$@" nu login --user ann --server "https://localhost:${address#*:}" --timeout 20 2>&1 <<<secret) ||
        status=$?
    echo "$name: $message"
    [[ $status == 2 && $message == *"certificate cannot be trusted"* && ! -e config ]]
done
