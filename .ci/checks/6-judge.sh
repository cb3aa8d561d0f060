# The judge kit with real compilers, and its Kattis packages under problemtools.
if ! command -v g++ || ! command -v javac; then
  apt-get update -qq
  apt-get install -qq --yes g++ default-jdk-headless
fi
cargo test --locked --package wazir-cli --test cli -- --ignored --test-threads 1 judge::

tools=$PWD/target/problemtools
python3 -m venv "$tools"
"$tools/bin/pip" install --quiet --disable-pip-version-check problemtools==1.20260907

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# By default problemtools asks for PyPy and Java 21.
mkdir "$scratch/problemtools"
cat > "$scratch/problemtools/languages.yaml" <<YAML
java: {compile: 'javac -d {path} {files}'}
python3: {compile: '$tools/bin/python -m py_compile {files}', run: '$tools/bin/python {mainfile}'}
YAML

export_as() { cargo run --locked --quiet -- "${@:2}" --judge kattis --out "$scratch/$1"; }
verify() {
  XDG_CONFIG_HOME=$scratch "$tools/bin/verifyproblem" "$scratch/$1" --fixed_timelim "$2" \
    --parts "${@:3}"
}

export_as hardpath path export --hard
verify hardpath 1 config validators data submissions

for puzzle in path knights turns; do
  export_as "$puzzle" "$puzzle" export
  seconds=$(cat "$scratch/$puzzle/.timelimit")
  verify "$puzzle" "$seconds" config validators data submissions

  # Without partial scores, each example must get the verdict that its folder names.
  sed -i 's/ accept_if_any_accepted//; s/continue/break/' "$scratch/$puzzle/data/secret/testdata.yaml"
  cp -R "examples/programs/$puzzle/." "$scratch/$puzzle/submissions"
  verify "$puzzle" "$seconds" submissions
done
