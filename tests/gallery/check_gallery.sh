#!/usr/bin/env bash
# Draws every picture small and compares it with its golden image, then tries both programs' flags and errors.
set -euo pipefail
gallery=$1 compare=$2 golden=$3
rm -rf pictures frames

# fails code text command...: the command exits with the code, and says one line that holds the text.
fails() {
    local output code=0
    output=$("${@:3}" 2>&1) || code=$?
    [[ $code == "$1" && $output == *"$2"* && $output != *$'\n'* ]] || {
        echo "Expected code $1 and '$2' from ${*:3}, but got $code and: $output"
        exit 1
    }
}

"$gallery" --size 192 --out pictures >/dev/null
diff <(ls pictures) <(ls "$golden")
for picture in pictures/*.png; do
    echo -n "$picture: "
    # Instruction sets round differently, which moves a few edge pixels.
    "$compare" "$golden/${picture##*/}" "$picture" --tolerance 4 --allowed-fraction 0.003
done

[[ $("$gallery" --list | wc -l) == $(find pictures -type f | wc -l) ]]
[[ $("$gallery" --help) == *--frames* ]]
"$gallery" --only guard --size 192 --frames 2 --time 1 --out frames
fails 1 mismatch "$compare" frames/guard_0000.png frames/guard_0001.png --difference frames/difference.png
[[ -s frames/difference.png ]]

fails 1 "'nonsense'" "$gallery" --only nonsense
fails 1 --size "$gallery" --size 1000000
fails 1 --time "$gallery" --time nan
fails 1 pictures/guard.png/below "$gallery" --only guard --out pictures/guard.png/below
"$gallery" --only guard --size 32 --out frames
fails 2 32 "$compare" pictures/guard.png frames/guard.png
fails 2 PNG "$compare" pictures/guard.png "$0"
fails 2 missing.png "$compare" pictures/guard.png missing.png
