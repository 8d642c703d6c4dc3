# shellcheck shell=bash
# `./run image`: builds the image as a newcomer would get it, and tries it. It needs neither a
# container engine nor a registry.

image_dir=$PWD/build/image
# The name that the Dockerfile asks for.
base_image=debian:bookworm-slim

# A store of its own, and ways of working that also succeed inside another container.
configure_buildah() {
  mkdir -p "$image_dir"
  cat >"$image_dir/storage.conf" <<CONF
[storage]
driver = "vfs"
graphroot = "$image_dir/store"
runroot = "$image_dir/run"
CONF
  export CONTAINERS_STORAGE_CONF=$image_dir/storage.conf BUILDAH_ISOLATION=chroot
  # The other format, OCI, has no HEALTHCHECK.
  export BUILDAH_FORMAT=docker
}

# Debian's minimal system stands in for its slim image, and is kept from one run to the next.
make_base_image() {
  local system=$image_dir/base certificates=/usr/local/share/ca-certificates container
  if buildah inspect --type image $base_image >/dev/null 2>&1; then
    return
  fi
  say "Making a base image with debootstrap"
  rm -rf --one-file-system "$system"
  debootstrap --variant=minbase bookworm "$system" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
  rm "$system"/var/cache/apt/archives/*.deb
  # Behind a proxy with its own authority, npm needs to trust what this machine trusts.
  if [[ -d $certificates ]]; then
    cp -R --parents $certificates "$system"
  fi
  container=$(buildah from scratch)
  buildah add --quiet "$container" "$system" /
  buildah commit --quiet --rm "$container" $base_image
  rm -rf --one-file-system "$system"
}

# From a clone, so that a file which was never committed is missed here too.
build_image() {
  local clone=$image_dir/clone cache
  say "Building the image from a clone of the last commit"
  rm -rf "$clone"
  git clone --quiet "file://$PWD" "$clone"
  cache=$(ccache --get-config cache_dir)
  mkdir -p "$cache"
  buildah build --pull-never --volume "$cache:/root/.cache/ccache" \
    --tag littleworld "$clone"
  # What earlier runs have left.
  buildah rm --all
  buildah rmi --prune
}

check_image() {
  configure_buildah
  make_base_image
  build_image
  say "Trying the image"
  node --test --test-reporter=spec tests/deploy/image.check.js
}
