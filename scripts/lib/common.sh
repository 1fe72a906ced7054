# shellcheck shell=bash
# Sourced by every script: moves to the repository's root and installs what is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

jobs=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$jobs}

# Installs the Debian packages named as arguments. Other systems are left to CMake's downloads.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing missing Debian packages: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs the basic packages and those in every packages.txt below the given folders.
install_packages_for() {
    local packages
    packages=$(find scripts/lib "$@" -name node_modules -prune -o -name packages.txt -exec cat {} + | sort -u)
    # shellcheck disable=SC2086 # One word a package.
    install_packages $packages
}

# Installs what package-lock.json lists.
install_node_modules() {
    command -v npm >/dev/null || install_packages npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

# install_conda name package...: installs conda-forge packages into build/conda/<name>.
install_conda() {
    [[ -d build/conda/$1/conda-meta ]] && return
    command -v micromamba >/dev/null || {
        echo "Installing ${*:2} needs micromamba on the PATH." >&2
        return 1
    }
    echo "Installing from conda-forge: ${*:2}" >&2
    micromamba create -y -q -p "$PWD/build/conda/$1" --override-channels -c conda-forge "${@:2}" >&2
}
