# A second opinion on proofs that are too large for brute force.
tools=target/python-tools
python3 -m venv "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check python-sat==1.9.dev28
cargo build --locked
wazir() { target/debug/wazir "$@"; }
minisat() { "$tools/bin/python" bench/peers/path_sat.py "$@" | cut -d' ' -f1; }

# MiniSat must find one route, and no second, for cases that wazir has proved unique.
cases=target/unique-cases.txt
for options in "--size 12 --count 40" "--size 19 --count 30" "--size 19 --hard --count 2" \
  "--size 24 --count 4"; do
  # shellcheck disable=SC2086
  wazir path gen --seed 1 $options
done >"$cases"
test "$(minisat --prove --seconds 60 <"$cases" | sort -u)" = unique
test "$(wazir path count --limit 2 "$cases" | sort -u)" = 1

# The solver's complete methods must agree, and lose no known route, on thousands of boards.
cargo test --locked --quiet --lib path::solve -- --ignored
