# shellcheck shell=bash
# What the scripts in this folder share. Each installs what it needs, on Debian, as root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
tools="${XDG_CACHE_HOME:-$HOME/.cache}/gridsiege-ci"
# Flags for a build whose speed does not matter, which then takes a fraction of the time.
# shellcheck disable=SC2034
unoptimised=(--config profile.dev.package.gridsiege.opt-level=0)

fail() {
    echo "$0: $*" >&2
    exit 1
}

# need_debian PACKAGE...
need_debian() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_conda FOLDER ARGUMENT...: installs conda-forge packages into $tools/FOLDER, once.
need_conda() {
    local folder="$tools/$1"
    shift
    [[ -e "$folder/.complete" ]] && return
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >/dev/null
    touch "$folder/.complete"
}

# need_target TRIPLE: rustup's standard library for it, or else settings that have cargo build one.
# Call it in a subshell if builds for the host follow.
need_target() {
    [[ -d "$(rustc --print target-libdir --target "$1")" ]] && return
    timeout 120 rustup target add "$1" && return
    local version
    version=$(rustc --version | cut -d ' ' -f 2)
    need_conda "rust-src-$version" --no-deps "rust-src=$version"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    export __CARGO_TESTS_ONLY_SRC_ROOT="$tools/rust-src-$version/lib/rustlib/src/rust/library"
}

# Sets up a Wine prefix in which Rust programs start. Its server ends by itself soon after the last program.
need_wine() {
    # Without the preloader, a process now and then finds its addresses taken and fails to start.
    need_debian wine wine64 wine64-preloader gcc-mingw-w64-x86-64
    export WINEPREFIX="$tools/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=d"
    # Wine takes file names in the locale's encoding.
    export LANG=C.UTF-8
    unset LC_ALL
    local library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    [[ -e "$library" ]] && return
    mkdir -p "$WINEPREFIX"
    wine winecfg -v win10 >/dev/null 2>&1
    [[ -e "$library" ]] || x86_64-w64-mingw32-gcc -shared -Wall -Wextra -Werror -o "$library" .ci/bcryptprimitives.c
}

# try_binary COMMAND...: it solves, replays and checks in an empty folder.
try_binary() (
    local repository=$PWD folder
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    cd "$folder"
    [[ $("$@" solve castle <"$repository/examples/boards/castle.txt") == 13 ]] || fail "$* solves wrongly"
    "$@" replay turret --html replay.html <"$repository/examples/boards/turret.txt"
    grep -qi '</html>' replay.html || fail "$* wrote no replay"
    if [[ $1 == wine ]]; then
        x86_64-w64-mingw32-gcc -O2 -o castle.exe "$repository/tests/programs/castle.c"
        "$@" check castle --cases 0 --json -- castle.exe >verdict.json
    else
        "$@" check castle --cases 0 --json "$repository/tests/programs/castle.c" >verdict.json
    fi
    grep -q '"verdict":"AC"' verdict.json || fail "$* fails a right program"
    echo "solves, replays and checks: $*"
)
