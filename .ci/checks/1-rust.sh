# Formatting, lints, documentation and the README's test command.
cargo fmt --all --check
cargo clippy --locked --workspace --all-targets -- -D warnings
cargo clippy --locked --package wazir --no-default-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps
cargo test
# The page's bindings. Naming the whole workspace keeps the library's features, and so its build.
cargo test --locked --workspace --exclude wazir-py --test requests
cargo test --locked --workspace --exclude wazir-py --doc
