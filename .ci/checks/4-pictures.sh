# Other people's readers must accept the picture files: Poppler for PDF, libxml2 for SVG.
if ! command -v pdftotext || ! command -v xmllint; then
  apt-get update -qq
  apt-get install -y -qq poppler-utils libxml2-utils
fi
wazir() { cargo run --quiet --locked -- "$@"; }
out=target/picture-check
mkdir -p "$out"

title='Пути & <Tracks> (1\2)'
wazir path book --count 7 --title "$title" --out "$out/book.pdf"
pdftotext "$out/book.pdf" "$out/book.txt" 2>"$out/complaints"
pdftoppm -r 20 "$out/book.pdf" "$out/page" 2>>"$out/complaints"
diff /dev/null "$out/complaints"
test "$(grep -cF "$title" "$out/book.txt")" = 3
test "$(grep -cF 'No. 7 · hard' "$out/book.txt")" = 2
pdffonts "$out/book.pdf" | grep -E 'NotoSans .* yes'

for puzzle in path knights turns; do
  wazir "$puzzle" draw --solved --out "$out/$puzzle.svg" "examples/$puzzle.txt"
  xmllint --noout "$out/$puzzle.svg"
done
