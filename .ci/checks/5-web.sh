# The web page: its Rust, its TypeScript, and the built page in a real browser.
if ! command -v chromium; then
  apt-get update -qq
  apt-get install -y -qq chromium
fi
toolchain=${WASM_TOOLCHAIN:-$PWD/target/wasm-toolchain}
if [ ! -x "$toolchain/bin/cargo" ]; then
  micromamba create --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
fi

cargo test --locked --package wazir-web

cd crates/wazir-web
PATH=$toolchain/bin:$PATH
npm ci --no-audit --no-fund
npm run lint
cargo clippy --locked --no-deps --target wasm32-unknown-unknown --target-dir ../../target/wasm -- -D warnings
npm run build
npm test
