#!/usr/bin/env bash
# Cuts Noto Sans CJK SC down to the characters of the Chinese catalogue.
# Needs fonttools (from PyPI) and Debian's fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")"

simplified_chinese=2 # Its place in the collection.
for weight in Regular Bold; do
    pyftsubset "/usr/share/fonts/opentype/noto/NotoSansCJK-$weight.ttc" --font-number=$simplified_chinese \
        --text-file=<(cat ../catalogue/zh/*.ftl) --layout-features= --no-hinting --desubroutinize \
        --name-IDs='*' --output-file="Chinese-$weight.otf"
done
