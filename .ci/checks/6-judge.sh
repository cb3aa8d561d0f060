# The judge kit with real compilers.
if ! command -v g++ || ! command -v javac; then
  apt-get update -qq
  apt-get install -qq --yes g++ default-jdk-headless
fi
cargo test --locked --test cli -- --ignored --test-threads 1 judge::
