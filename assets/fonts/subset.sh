#!/usr/bin/env bash
# Cuts Noto Sans CJK SC down to the characters of the Chinese catalogue, and Lucide to the window's icons.
# Needs fonttools (from PyPI), Debian's fonts-noto-cjk, and the crates that cargo has fetched.
set -euo pipefail
cd "$(dirname "$0")"

simplified_chinese=2 # Its place in the collection.
for weight in Regular Bold; do
    pyftsubset "/usr/share/fonts/opentype/noto/NotoSansCJK-$weight.ttc" --font-number=$simplified_chinese \
        --text-file=<(cat ../catalogue/zh/*.ftl) --layout-features= --no-hinting --desubroutinize \
        --name-IDs='*' --output-file="Chinese-$weight.otf"
done

lucide=$(cargo metadata --locked --format-version 1 | grep -o '"[^"]*/lucide-icons-[^"/]*/Cargo.toml"' | tr -d '"')
lucide=$(dirname "$lucide")
# The table of actions gives an icon by its bare name, after the label.
names=$(grep -rhoP 'Icon::\K\w+|=> "[a-z-]+" \K[A-Z]\w+' ../../src/gui | sort -u | paste -sd '|')
codes=$(grep -oP "Icon::($names) => '.u\{\K\w+" "$lucide/src/icon.rs" | paste -sd ,)
pyftsubset "$lucide/lucide.ttf" --unicodes="$codes" --layout-features= --output-file=Icons.ttf
