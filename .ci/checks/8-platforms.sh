# Lints for macOS and Windows, and a Windows build that is run under Wine.
work=${PLATFORMS_DIR:-$PWD/target/platforms}
mkdir -p "$work"
conda_forge() {
  [ -d "$work/$1/conda-meta" ] ||
    micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$work/$1" "${@:2}"
}
(
  if ! command -v wine || ! command -v x86_64-w64-mingw32-gcc; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends wine wine64 gcc-mingw-w64-x86-64-win32
  fi
) &
debian=$!
conda_forge toolchain rust=1.96.0 rust-src=1.96.0 rust-std-aarch64-apple-darwin=1.96.0
# What a student has: a GCC for Windows about as old as Dev-C++'s, and Python.
conda_forge guest --platform win-64 m2w64-gcc=5.3.0 python=3.11

export PATH=$work/toolchain/bin:$PATH CARGO_TARGET_DIR=$work/target CARGO_PROFILE_DEV_DEBUG=false
# -Zbuild-std needs this. It is set for both builds so that they share their macros.
export RUSTC_BOOTSTRAP=1
quick=(--locked --package wazir-cli)
quick+=(--config profile.dev.package.wazir.opt-level=0 --config 'profile.dev.panic="abort"')
cargo clippy "${quick[@]}" --no-deps --target aarch64-apple-darwin -- -D warnings

wait "$debian"
# conda-forge has no standard library for MinGW, so it is built. Clippy as the compiler's wrapper
# lints and builds in one pass.
RUSTC_WORKSPACE_WRAPPER=clippy-driver \
  cargo rustc "${quick[@]}" -Zbuild-std=std,panic_abort --target x86_64-pc-windows-gnu -- -D warnings
bash -euo pipefail .ci/wine/test.sh "$work/target/x86_64-pc-windows-gnu/debug/wazir.exe" "$work/guest"
