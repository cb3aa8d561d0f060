# The problem packages under their judges' own tools: problemtools and BAPCtools.
needed=(texlive-latex-extra texlive-fonts-recommended texlive-luatex texlive-plain-generic
  fonts-wqy-microhei ghostscript tidy dvisvgm)
if ! dpkg --status "${needed[@]}" >/dev/null 2>&1; then
  apt-get update -qq
  apt-get install -qq --yes --no-install-recommends "${needed[@]}"
fi
tools=$PWD/target/package-tools
for tool in problemtools==1.20260907 bapctools==2026.10.0; do
  python3 -m venv "$tools/${tool%==*}"
  "$tools/${tool%==*}/bin/pip" install --quiet --disable-pip-version-check "$tool"
done
cargo build --locked
examples=$PWD/examples/programs
PATH=$PWD/target/debug:$PATH:$tools/problemtools/bin:$tools/bapctools/bin

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# By default both ask for PyPy, and problemtools for Java 21.
export XDG_CONFIG_HOME=$scratch/config
mkdir -p config/problemtools config/bapctools
python=$tools/problemtools/bin/python
python3="python3: {compile: '$python -m py_compile {files}', run: '$python {mainfile}'}"
echo "$python3" | tee config/{problemtools,bapctools}/languages.yaml >/dev/null
echo "java: {compile: 'javac -encoding UTF-8 -d {path} {files}'}" >> config/problemtools/languages.yaml

# Exports the package $1, whose time limit Kattis must derive to be $2 seconds.
verify() {
  wazir "${@:3}" --judge kattis --seed 1 --out "$1"
  verifyproblem "$1" | tee report
  grep -F "setting timelim to $2 secs" report
}
verify path 1 path export
verify hardpath 1 path export --hard
verify knights 1 knights export
verify uva 3 knights export --dialect uva
verify turns 2 turns export

# The Chinese statement has all its characters, and without a font it falls back to English.
typeset_chinese() {
  problem2pdf --language zh knights > log
  test "$(grep -c 'Missing character' log)" = 0
  pdftotext knights.pdf - | grep -F "$1"
}
typeset_chinese 骑士列队
sed -i 's/tryfont{[A-Z][^}]*}/tryfont{Absent}/g' knights/problem_statement/problem.zh.tex
typeset_chinese 'Knights on Parade'

# Without partial scores, each wrong example must get the verdict that its folder names.
for puzzle in path knights turns; do
  sed -i 's/ accept_if_any_accepted//; s/continue/break/' "$puzzle/data/secret/testdata.yaml"
  cp -R "$examples/$puzzle"/{wrong_answer,time_limit_exceeded} "$puzzle/submissions"
  verifyproblem "$puzzle" --parts submissions --fixed_timelim "$(cat "$puzzle/.timelimit")" \
    --submission_filter 'wrong_answer|time_limit_exceeded'
done

for puzzle in 'path export --hard' 'knights export' 'turns export'; do
  read -ra command <<<"$puzzle"
  wazir "${command[@]}" --judge bapctools --seed 1 --out "current/$command"
  (cd "current/$command" && bt validate --no-bar && bt run --no-bar)
done
