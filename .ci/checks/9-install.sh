# Outside the checkout, an install from the packages and one from a git URL solve all three problems.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
checkout=$PWD

# Installs into the folder $1. Debug builds beside the tests' own reuse their dependencies.
install_and_solve() {
  local root=$scratch/$1
  CARGO_PROFILE_DEV_DEBUG=line-tables-only cargo install "${@:2}" --root "$root" --debug \
    --target-dir "$checkout/target" --config profile.dev.package.wazir.opt-level=0
  test "$(echo 4 2 4 3 4 4 3 3 3 | "$root/bin/wazir" path solve)" = "0 4 5 1 2 3 7 11 10 9 13 14 15"
  test "$(echo 1 10110 '01*11' 10111 01001 00000 | tr ' ' '\n' | "$root/bin/wazir" knights solve)" = 7
  test "$(echo 1 2 | "$root/bin/wazir" turns solve)" = $'2 3\n1 4'
}

# The install builds all the packages, so packaging need not.
cargo package --locked --allow-dirty --no-verify --package wazir --package wazir-judge \
  --package wazir-language --package wazir-cli --target-dir "$scratch"
for name in wazir wazir-judge wazir-language wazir-cli; do
  mkdir "$scratch/$name"
  tar -xzf "$scratch/package/$name"-[0-9]*.crate -C "$scratch/$name" --strip-components=1
  for file in LICENSE-APACHE LICENSE-MIT README.md; do test -s "$scratch/$name/$file"; done
done

git init --quiet --bare "$scratch/wazir.git"
git=(git --git-dir "$scratch/wazir.git" --work-tree . -c user.name=CI -c user.email=ci@localhost)
"${git[@]}" add --all
"${git[@]}" commit --quiet --message "The checkout as it is"

cd "$scratch"
# The packaged library's own tests compile.
cargo check --manifest-path wazir/Cargo.toml --tests --target-dir "$checkout/target"
# The packaged libraries stand in for the published ones.
printf '\n[patch.crates-io]\nwazir.path = "../wazir"\nwazir-judge.path = "../wazir-judge"\n' \
  >> wazir-cli/Cargo.toml
echo 'wazir-language.path = "../wazir-language"' >> wazir-cli/Cargo.toml
cargo update --manifest-path wazir-cli/Cargo.toml --workspace
install_and_solve from-package --locked --path wazir-cli
install_and_solve from-git --locked --git "file://$scratch/wazir.git" wazir-cli
