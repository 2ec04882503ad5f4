# Shared by the proofs. Each works in a temporary folder, outside the checkout.
. packaging/common.sh

checkout=$PWD
work=$(mktemp -d --tmpdir=/tmp tumbler-proof.XXXXXX)
roots=$(mkdir -p "$cache" && mktemp -d "$cache/work.XXXXXX")
tidy() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    rm -rf --one-file-system "$work" "$roots"
}
trap tidy EXIT
chmod 755 "$work"
unset DISPLAY WAYLAND_DISPLAY MAKEFLAGS MAKELEVEL

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

# refuses TEXT COMMAND... expects a failure whose message holds the text.
refuses() {
    local output
    if output=$("${@:2}" 2>&1) || ! grep -F -m 1 -- "$1" <<<"$output"; then
        fail "'${*:2}' should have failed with '$1', but said: $output"
    fi
}

# release PATTERN names a file that `make dist` has made, once its checksum holds.
release() {
    (cd "$checkout/build/dist" && sha256sum --quiet --check SHA256SUMS) || exit
    local file=("$checkout"/build/dist/$1)
    [ "$(stat -c %s "${file[0]}")" -lt 60000000 ] || fail "${file[0]} is over 60 MB"
    echo "${file[0]}"
}

# bare sets $root to a new minimal Debian 12, with this machine's mirrors and certificates.
bare() {
    [ "$(id -u)" = 0 ] || fail "this proof needs root, for chroot"
    local mirrors mirror
    mirrors=$(archives 'deb $(REPO_URI) $(CODENAME) main' | grep -E ' bookworm(-updates|-security)? ') || fail "this proof runs on Debian 12"
    if [ ! -d "$cache/debian" ]; then
        mirror=$(awk '$3 == "bookworm" { print $2; exit }' <<<"$mirrors")
        debootstrap --variant=minbase bookworm "$roots/debian" "$mirror" >"$roots/log" || fail "$(tail "$roots/log")"
        rm "$roots"/debian/var/cache/apt/archives/*.deb
        echo force-unsafe-io >"$roots/debian/etc/dpkg/dpkg.cfg.d/throwaway"
        mv "$roots/debian" "$cache/debian"
    fi
    root=$(mktemp -d "$roots/root.XXXXXX")
    cp -aT "$cache/debian" "$root"
    echo "$mirrors" >"$root/etc/apt/sources.list"
    cp /etc/resolv.conf /etc/hosts "$root/etc"
    cp -RT /usr/local/share/ca-certificates "$root/usr/local/share/ca-certificates"
}

inside() { "$checkout/packaging/proofs/inside" "$root" "$@"; }

add() {
    inside apt-get -qq update
    inside env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >"$roots/log" 2>&1 || fail "$(tail "$roots/log")"
}

# with_go gives the root this machine's Go, and its way to modules.
with_go() {
    cp -RLT "$(go env GOROOT)" "$root/usr/local/go"
    mkdir -p "$root/root/.config/go"
    echo "GOPROXY=$(go env GOPROXY)" >"$root/root/.config/go/env"
}

# clone FOLDER clones the commit that is checked out, as a stranger would.
clone() { git -c advice.detachedHead=false clone --quiet "file://$checkout" "$1"; }

# display [XVFB-FLAG...] starts an X server for the rest of the proof, and sets DISPLAY.
display() {
    local number=$work/display.$RANDOM
    mkfifo "$number"
    Xvfb -displayfd 1 -noreset "$@" >"$number" 2>/dev/null &
    DISPLAY=:$(head -n 1 "$number")
    export DISPLAY
}

# on_path COMMAND... makes `tumbler` stand for that command.
on_path() {
    mkdir -p "$work/bin"
    printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "$@")" >"$work/bin/tumbler"
    chmod +x "$work/bin/tumbler"
    PATH=$work/bin:$PATH
}

# leave moves to a copy of the tests' data, with the command's tests beside it.
leave() {
    go test -c -o "$work/tests" ./cmd/tumbler
    cp -R --parents cmd/tumbler/testdata regression "$work"
    cd "$work/cmd/tumbler"
}

# tests REGEXP runs some of the command's own tests on the tumbler that is on the PATH.
tests() {
    TMPDIR=$work TUMBLER_ON_PATH=yes "$work/tests" -test.run "$1" -test.v >"$work/log" 2>&1 || fail "$(grep -B 20 -A 5 -m 1 "FAIL:" "$work/log")"
    grep -- '--- PASS' "$work/log" || fail "no test of $1 ran"
}

# passes LEVEL-OR-FOLDER... runs their scripts, and shows the count or the failures.
passes() { tumbler check "$@" | grep -v '^ok '; }

# shoots expects the first room's picture to be, within 1%, the one that this checkout draws.
shoots() {
    local flags=(shot first-step --size 320x180 --out) error
    tumbler "${flags[@]}" "$work/shot.png"
    "$checkout/build/tumbler" "${flags[@]}" "$work/wanted.png"
    error=$(convert "$work/shot.png" "$work/wanted.png" -metric RMSE -compare -format '%[distortion]' info:)
    rm "$work/shot.png"
    awk "BEGIN { print \"it differs by\", $error; exit $error > 0.01 }"
}
