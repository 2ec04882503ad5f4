# Shared by the scripts that make and prove the releases, which run from the repository's root.
set -euo pipefail
umask 022
export LC_ALL=C.UTF-8 TZ=UTC

# What is slow to make and does not depend on the commit. Any part of it may be deleted.
cache=${TUMBLER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tumbler-build}
sources=$cache/sources
mingw=x86_64-w64-mingw32

fail() {
    echo "$0: $*" >&2
    exit 1
}

# archives FORMAT lists where apt gets the distribution's own packages from, in apt's FORMAT.
archives() {
    local origin
    origin=$(. /etc/os-release && echo "${NAME%% *}")
    apt-get indextargets --format "$1" 'Created-By: Packages' "Origin: $origin" | sort -u | grep . ||
        fail "apt has no lists of $origin's packages; run apt-get update"
}

# aim SYSTEM points the compilers, pkg-config and Go at linux or windows, and its static libraries.
aim() {
    case $1 in
    linux) export CC=${CC:-gcc} CXX=${CXX:-g++} ;;
    windows) export CC=$mingw-gcc-posix CXX=$mingw-g++-posix GOARCH=amd64 ;;
    *) fail "there is no release for $1, only for linux and windows" ;;
    esac
    libraries=$cache/$1-$({ cat packaging/libraries/CMakeLists.txt; "$CXX" --version; } | sha256sum | cut -c -12)
    export GOOS=$1 CGO_ENABLED=1 PKG_CONFIG_PATH=$libraries/lib/pkgconfig
    # Go's build cache overlooks what pkg-config says, but not this.
    export CGO_LDFLAGS="'-L$libraries/lib'"
}
