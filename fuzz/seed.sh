#!/bin/sh
# Fills fuzz/corpus from the built-in levels and the tests' samples. Run it from the project's root,
# with conic-golf-cli on the PATH.
set -eu
samples=crates/geo-levels/tests/samples
corpus=fuzz/corpus
mkdir -p $corpus/link $corpus/geogolf $corpus/level $corpus/save

# The bytes of the code in a link.
decoded() {
    code=${1#*=}
    while [ $((${#code} % 4)) -ne 0 ]; do code="$code="; done
    printf %s "$code" | basenc --base64url --decode
}

cp $samples/save-*.ron $samples/shelf-*.ron $samples/backup-*.ron $samples/undo-*.ron $corpus/save
find levels $samples -name '*.ron' ! -name 'save-*' -exec cp {} $corpus/level \;

count=0
{
    cat $samples/links-*.txt
    find levels/puzzles levels/courses -name '*.ron' -exec conic-golf-cli pack {} \;
} | while read -r link; do
    count=$((count + 1))
    printf %s "$link" >$corpus/link/text-$count
    # The body follows the version and a length of one or two bytes, and precedes the checksum.
    first=$(decoded "$link" | od -An -tu1 -N1)
    decoded "$link" | tail -c +$((first < 128 ? 3 : 4)) | head -c -4 >$corpus/link/body-$count
done

grep -rhoE 'eyJ[A-Za-z0-9_-]{80,}' crates/geo-levels/tests | while read -r code; do
    count=$((count + 1))
    decoded "=$code" >$corpus/geogolf/json-$count 2>/dev/null || true
done
printf %s "$(grep -rhoE -m1 '#poziom=eyJ[A-Za-z0-9_-]+' crates/geo-levels/tests/links)" >$corpus/link/geogolf
