# How a teacher scores a class without wazir: score_loop.sh TESTS PROGRAM...
# Prints the number of tests that each program passes.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for source in "${@:2}"; do
  case $source in
    *.py) run=(python3 "$source") ;;
    *.java) cp "$source" "$work/Main.java" && javac "$work/Main.java" && run=(java -cp "$work" Main) ;;
    *) g++ -O2 -o "$work/program" "$source" && run=("$work/program") ;;
  esac
  passed=0
  for input in "$1"/*.in; do
    timeout 1 "${run[@]}" <"$input" 2>/dev/null | cmp -s - "${input%.in}.out" && passed=$((passed + 1))
  done
  echo "$source $passed"
done
