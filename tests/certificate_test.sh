#!/bin/bash
# Usage: certificate_test.sh [wine] WARPLINE
# A server on this machine whose certificate nobody has signed must not get the password.
set -euo pipefail
scratch=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data

openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1 \
    -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem 2>/dev/null
mkfifo said
openssl s_server -accept 127.0.0.1:0 -www -key key.pem -cert certificate.pem >said 2>/dev/null &
server=$!
exec 3<said
while read -r word address <&3 && [[ $word != ACCEPT ]]; do :; done

status=0
message=$("$@" nu login --user ann --server "https://$address" 2>&1 <<<secret) || status=$?
echo "$message"
[[ $status == 2 && $message == *"certificate cannot be trusted"* && ! -e config ]]
