#!/bin/sh
# Cuts both fonts again from Debian 12's packages. It needs apt-get, and Python with venv.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

apt-get download fonts-inter fonts-mplus
for package in *.deb; do dpkg -x "$package" .; done
python3 -m venv venv
venv/bin/pip install --quiet fonttools otf2ttf

# Pillow's basic layout reads no features, and lettering.py knows a missing letter by its box.
# The outlines become TrueType, the only kind that fpdf2 embeds in a PDF as the standard says.
subset() {
    venv/bin/pyftsubset "usr/share/fonts/opentype/$1" --output-file=cut.otf \
        --layout-features= --name-IDs='*' --notdef-outline "$2"
    venv/bin/otf2ttf --overwrite -o "$here/$(basename "$1" .otf).ttf" cut.otf
}

# Latin with its extensions, Greek, Cyrillic, punctuation, № and the minus sign.
subset inter/Inter-Bold.otf --unicodes=20-24F,2BB-2BC,370-52F,1E00-1EFF,2000-206F,2116,2212

# The rows of JIS X 0208 that hold punctuation, wide letters, kana and the 2,965 level 1 kanji;
# then the wide marks that keyboards type in place of some of those.
python3 - > japanese.txt <<'PYTHON'
for row in (*range(1, 6), *range(16, 48)):
    for cell in range(1, 95):
        print(*(f"{ord(c):X}" for c in bytes([160 + row, 160 + cell]).decode("euc_jp", "ignore")))
print("FF01-FF5E")
PYTHON
subset mplus/Mplus1-Bold.otf --unicodes-file=japanese.txt
