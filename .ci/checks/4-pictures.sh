# Other people's readers must accept the picture files: Poppler for PDF, libxml2 for SVG.
if ! command -v pdftotext || ! command -v xmllint; then
  apt-get update -qq
  apt-get install -y -qq poppler-utils libxml2-utils
fi
cargo build --locked
wazir() { target/debug/wazir "$@"; }
out=target/picture-check
mkdir -p "$out"

title='Пути & <Tracks> (1\2)'
wazir path book --paper 6x9in --ink black --size 6x6,12x12 --ends any --count 30 --title "$title" \
  --out "$out/book.pdf"
pdftotext "$out/book.pdf" "$out/book.txt" 2>"$out/complaints"
# This one would complain that the back of the title page has no words.
pdftotext -q -bbox "$out/book.pdf" "$out/words.html"
pdftoppm -r 20 "$out/book.pdf" "$out/page" 2>>"$out/complaints"
diff /dev/null "$out/complaints"
grep -qF "$title" "$out/book.txt"
test "$(grep -cF 'No. 30 · hard' "$out/book.txt")" = 2
pdffonts "$out/book.pdf" | grep -E '^[A-Z]{6}\+NotoSans .* yes yes yes'

# A printer's rules, in points: margins of 18, a gutter of 27, and type of 7, whose box is 9.5 high.
awk -F'"' '
  /<page / { page++ }
  /<word / {
    left = page % 2 ? 27 : 18
    if ($2 < left || $6 > 432 - 45 + left || $4 < 18 || $8 > 630 || $8 - $4 < 9.5) {
      print "page " page ": " $0
      bad = 1
    }
  }
  END { exit bad || page < 24 || page % 2 }' "$out/words.html"

# The contents give the page on which the solutions start.
listed=$(pdftotext -layout -f 3 -l 3 "$out/book.pdf" - | awk '$1 == "Solutions" { print $2 }')
pdftotext -f "$listed" -l "$listed" "$out/book.pdf" - | grep -F 'Solutions: Easy 6×6'

for puzzle in path knights turns; do
  wazir "$puzzle" draw --solved --out "$out/$puzzle.svg" "examples/$puzzle.txt"
  xmllint --noout "$out/$puzzle.svg"
done
