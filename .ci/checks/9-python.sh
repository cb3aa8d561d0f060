# The release's Linux part: the wheel and the archive work without Rust, outside the checkout.
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1

linter=$checkout/target/actionlint
if [ ! -x "$linter/bin/actionlint" ]; then
  micromamba create --yes --quiet --prefix "$linter" --override-channels --channel conda-forge actionlint
fi
PATH=$linter/bin:$PATH actionlint .github/workflows/*.yml

solves_all_three() {
  test "$(echo 4 2 4 3 4 4 3 3 3 | "$1" path solve)" = "0 4 5 1 2 3 7 11 10 9 13 14 15"
  test "$(echo 1 10110 '01*11' 10111 01001 00000 | tr ' ' '\n' | "$1" knights solve)" = 7
  test "$(echo 1 2 | "$1" turns solve)" = $'2 3\n1 4'
}

venv=$scratch/venv
python3 -m venv "$venv"
without_rust() { PATH=$venv/bin "$venv/bin/python" "$@"; }
PYTHON=$venv/bin/python .ci/release
without_rust -m pip install target/dist/*.whl pytest==9.2.0 mypy==2.5.0 maturin
solves_all_three "$venv/bin/wazir"
without_rust -m pytest --quiet
without_rust -m mypy --strict --follow-untyped-imports --cache-dir target/mypy \
  crates/wazir-py/{build_backend.py,python/wazir,tests}
(cd "$scratch" && without_rust -m mypy.stubtest wazir)

tar -xzf target/dist/*.tar.gz -C "$scratch" --strip-components=1
solves_all_three "$scratch/wazir"
cmp "$scratch/wazir" "$venv/bin/wazir"
readelf --dynamic "$scratch/wazir" > "$scratch/linked"
test "$(grep -c NEEDED "$scratch/linked")" = 0

# An install from a git URL. A debug build beside the tests' own reuses their dependencies.
git init --quiet --bare "$scratch/wazir.git"
git=(git --git-dir "$scratch/wazir.git" --work-tree . -c user.name=CI -c user.email=ci@localhost)
"${git[@]}" add --all
"${git[@]}" commit --quiet --message "The checkout as it is"
cd "$scratch"
"$venv/bin/pip" uninstall --yes wazir
CARGO_TARGET_DIR=$checkout/target "$venv/bin/pip" install "git+file://$scratch/wazir.git" \
  --config-settings "maturin.build-args=--profile dev --config profile.dev.package.wazir.opt-level=0"
solves_all_three "$venv/bin/wazir"
without_rust -c 'import wazir; assert wazir.turns.Tour(2).matrix() == [[2, 3], [1, 4]]'
