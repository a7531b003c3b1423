#!/usr/bin/env bash
# in_bochs.sh CHECKER DATA FOLDER
# Runs check_hashes on an emulated Skylake-X, since QEMU has no AVX-512. Bochs emulates a whole PC,
# so this makes a boot disc in FOLDER, with Debian's kernel and the checker as its only program.
set -euo pipefail
checker=$(readlink -f "$1")
data=$(readlink -f "$2")
rm -rf "$3"
mkdir -p "$3"/{root/proc,disc}
cd "$3"

apt-get -qq -o APT::Sandbox::User="$(id -un)" download \
  "$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends/ { print $2 }')"
dpkg-deb --fsys-tarfile ./*.deb | tar -xO --wildcards './boot/vmlinuz*' >disc/linux

ldd "$checker" | grep -o '/[^ ]*' | xargs cp -L --parents -t root
cp -r "$data" root/data
cp "$checker" /bin/busybox root
cat >root/init <<'END'
#!/busybox sh
/busybox mount -t proc proc /proc
/busybox grep -q avx512bw /proc/cpuinfo && /check_hashes /data && echo Passed
/busybox sleep 1
/busybox poweroff -f
END
chmod +x root/init
(cd root && find . | cpio -o -H newc --quiet) >disc/initrd

cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 disc
# Linux distrusts Bochs's compact XSAVE, and would then turn AVX off.
echo 'default linux initrd=initrd console=ttyS0,115200 quiet mitigations=off' \
  'clearcpuid=xsaves,xsavec,pku,fsrm cryptomgr.notests' >disc/isolinux.cfg
xorriso -report_about WARNING -as mkisofs -b isolinux.bin -no-emul-boot -boot-load-size 4 \
  -boot-info-table -o disc.iso disc

cat >settings <<'END'
megs: 2040
cpu: model=corei7_skylake_x, ips=1000000000
ata0-master: type=cdrom, path=disc.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=output
display_library: term
sound: driver=dummy
log: log
END
# Debian's Bochs starts in its debugger and wants a terminal. It opens a second one for the guest's
# screen, and stalls unless that is read.
echo continue >commands
TERM=xterm script -qfc 'bochs -q -f settings -rc commands' /dev/null |
  sed -unE 's/.*connected to screen "(.*)".*/\1/p' |
  while read -r screen; do
    stty -F "$screen" raw -echo
    cat "$screen" &>/dev/null || true
  done
cat output
grep -q '^Passed' output
