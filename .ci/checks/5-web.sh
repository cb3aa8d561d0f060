# The web page: its Rust, its TypeScript, and the built page in three real browsers.
if ! { command -v chromium && command -v firefox-esr && command -v WebKitWebDriver && command -v xvfb-run; }; then
  apt-get update -qq
  apt-get install -y -qq chromium
  apt-get install -y -qq --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth
fi
toolchain=${WASM_TOOLCHAIN:-$PWD/target/wasm-toolchain}
if [ ! -x "$toolchain/bin/cargo" ]; then
  micromamba create --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
fi
gecko=$PWD/target/geckodriver
if [ ! -x "$gecko/bin/geckodriver" ]; then
  micromamba create --yes --quiet --prefix "$gecko" --override-channels --channel conda-forge geckodriver
fi

cd crates/wazir-web
PATH=$toolchain/bin:$PATH
npm ci --no-audit --no-fund
npm run lint
cargo clippy --locked --no-deps --package wazir-web --examples --target wasm32-unknown-unknown \
  --target-dir ../../target/wasm -- -D warnings
npm run build
npm test
GECKODRIVER=$gecko/bin/geckodriver npm run test:engines
