#!/bin/sh
# Usage: [PREFIX=/usr/local] install.sh [--uninstall]
# Installs the Slidewise in this folder, with its launcher entry, under ~/.local or PREFIX.
set -eu

here=$(dirname "$0")
prefix=${PREFIX:-$HOME/.local}
case $prefix in
/*) ;;
*) prefix=$PWD/$prefix ;;
esac
data=$prefix/share
[ -n "${PREFIX:-}" ] || data=${XDG_DATA_HOME:-$data}

program=$prefix/bin/slidewise
entry=$data/applications/app.slidewise.desktop
icons=$data/icons/hicolor
png=$icons/256x256/apps/app.slidewise.png
svg=$icons/scalable/apps/app.slidewise.svg
notices=$data/doc/slidewise/NOTICES.txt

case ${1:-} in
'') ;;
--uninstall)
	rm -f "$program" "$entry" "$png" "$svg" "$notices"
	rmdir "$(dirname "$notices")" 2>/dev/null || true
	echo "Removed Slidewise from $prefix. Your puzzles, records and settings are kept."
	exit
	;;
*)
	echo "Usage: [PREFIX=/usr/local] $0 [--uninstall]" >&2
	exit 2
	;;
esac

install -D -m 755 "$here/slidewise" "$program"
install -D -m 644 "$here/app.slidewise.png" "$png"
install -D -m 644 "$here/app.slidewise.svg" "$svg"
install -D -m 644 "$here/NOTICES.txt" "$notices"
touch "$icons" # tells the desktop to look for new icons

# A launcher's PATH often lacks ~/.local/bin, so the entry gets the whole path, escaped by its rules.
# shellcheck disable=SC2016 # the $ and ` are plain characters here
escaped=$(printf %s "$program" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
{
	grep -v '^Exec=' "$here/app.slidewise.desktop"
	printf 'Exec="%s" %%f\n' "$escaped"
} | install -D -m 644 /dev/stdin "$entry"

echo "Installed $program. Slidewise is in your launcher, under Games."
case :$PATH: in
*:"$prefix/bin":*) ;;
*) echo "To use the command line, add $prefix/bin to your PATH." ;;
esac
