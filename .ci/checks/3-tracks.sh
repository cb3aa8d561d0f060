# Simon Tatham's Tracks must finish our easy, tricky and hard puzzles, and none of our expert ones.
PATH=$PATH:/usr/games
if ! command -v sgt-tracks; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends sgt-puzzles
fi
cargo build --locked
wazir() { target/debug/wazir "$@"; }
his_solver() { sgt-tracks --print 1x1 --with-solutions >/dev/null; }

for size in 4x5 6x6 8x8 15x10 15x15 5x40 30x30; do
  for tier in easy tricky hard; do
    wazir path gen --tracks --size "$size" --difficulty "$tier" --count 50 | his_solver
  done
  expert=$(wazir path gen --tracks --size "$size" --difficulty expert)
  refusal=$(his_solver <<<"$expert" 2>&1 || true)
  grep -F 'Unable to find solution' <<<"$refusal" >/dev/null
done

# The manual says that he opens a board just when both sides are 4 or more.
for size in 4x4 4x100 100x4; do
  wazir path gen --tracks --size "$size" --difficulty easy | his_solver
done
for size in 3x9 9x3; do
  refusal=$(his_solver <<<"$(wazir path gen --tracks --size "$size")" 2>&1 || true)
  grep -F 'at least four' <<<"$refusal" >/dev/null
done

# His own puzzles, new ones, must get the grade that he made them for.
for tier in easy tricky hard; do
  test "$(sgt-tracks --generate 100 "9x7d${tier:0:1}#1" | wazir path grade | sort -u)" = "$tier"
done
