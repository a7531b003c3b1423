#!/usr/bin/env bash
# bare_debian.sh tarball|source RELEASE [PICTURE]
# Installs a minimal Debian of that release in a folder, and uses Skerry there: the tarball from
# dist/linux, or the README's commands on the last commit. It needs root. scripts/check-packages
# calls it.
set -euo pipefail
# shellcheck source=scripts/packaging/library.sh
source "$(dirname "$(readlink -f "$0")")/../../scripts/packaging/library.sh"

part=$1 release=$2 picture=${3:-/dev/null}
install_packages bootstrap
bare=$(mktemp -d)
trap 'rm -rf --one-file-system "$bare"' EXIT
chmod 755 "$bare"
debootstrap --variant=minbase "$release" "$bare" "$(debian_mirror)" | tail -n 1
# So that it reaches the mirror as this system does.
cp /etc/{hosts,resolv.conf} "$bare/etc"
apt-config dump Acquire | grep -i proxy >"$bare/etc/apt/apt.conf.d/proxy" || true

# Runs its input there. The mounts end with it. The shell must stay as the first process, since
# xvfb-run hangs in that place.
inside() {
  # shellcheck disable=SC2016
  unshare --mount --pid --fork sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
    exec chroot "$0" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
      DEBIAN_FRONTEND=noninteractive bash -euxo pipefail -c "cd; $1; exit"' "$bare" "$(cat)"
}

check_tarball() {
  tar -xf "$root/dist/linux/skerry-$version-linux-x86_64.tar.gz" -C "$bare/usr/local" \
    --strip-components=1
  inside <<'END'
skerry export alps -o bare.r32 --size 129
skerry export harbor --for godot --size 64 -o level
skerry --version --verbose | grep 'GPU terrain *not available'
grep -q 'Mozilla Public License' /usr/local/share/doc/skerry/LICENSES.txt
# What any desktop has.
apt-get -qq update
apt-get -qq install --no-install-recommends xvfb xauth libgl1 libegl1 libgl1-mesa-dri >/dev/null
xvfb-run -s '-screen 0 1280x720x24' skerry island --window 1280x720 --screenshot window.png >said 2>&1
test ! -s said
skerry --version --verbose | tee report
grep -q 'matches the CPU' report
END
  "$root/scripts/run" export alps -o "$bare/root/here.r32" --size 129 >/dev/null
  cmp "$bare"/root/{bare,here}.r32
}

check_source() {
  git clone --quiet "$root" "$bare/root/skerry"
  inside <<'END'
cd skerry
scripts/run export landmass -o map.png --size 4097 2>build.log || { tail -n 30 build.log; exit 1; }
scripts/test >test.log 2>&1 || { grep -A 30 -E '\*\*\*|error:' test.log; tail -n 30 test.log; exit 1; }
tail -n 12 test.log
xvfb-run -s '-screen 0 1280x720x24' scripts/run --window 1280x720 --screenshot ../window.png
END
}

"check_$part"
(($(stat -c %s "$bare/root/window.png") > 100000))
cat "$bare/root/window.png" >"$picture"
