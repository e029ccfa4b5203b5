# What `build` and `play` share. Both take one argument, the system.

system=${1:-}
case $system in
    linux) packing=tar.gz ;;
    windows) packing=zip ;;
    *) echo "Usage: $0 linux|windows" >&2 && exit 2 ;;
esac

here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
work=$checkout/build/bundle-$system
version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$checkout/game/__init__.py")
archive=$checkout/dist/blackjack-$version-$system.$packing
read_me="Read me.txt"

export WINEPREFIX=$work/wine WINEDEBUG=-all
# NumPy needs Microsoft's C runtime. The rest keeps Wine from adding to the desktop's menus and
# from asking to download .NET and a browser.
export WINEDLLOVERRIDES='ucrtbase=n,b;winemenubuilder.exe=;mscoree=;mshtml='

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Each argument is COMMAND:PACKAGE. Names every package whose command is missing.
need() {
    local pair missing=()
    for pair; do
        command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    [ ${#missing[@]} -eq 0 ] || fail "install these first (Debian's names): ${missing[*]}"
}

# Python under Wine cannot start unless its streams are pipes.
under_wine() {
    : | wine "$@" 2>&1 | cat
}
