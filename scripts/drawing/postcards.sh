#!/bin/sh
# The picker's postcards, and the sheets of them in docs/rooms.md.
# shellcheck disable=SC2154 # scripts/pictures sets work and out

postcards() { build/tumbler levels | sed 's|^\([^ ]*\).*|assets/postcards/\1.jpg|'; }

# Most show the level from its start.
postcard() {
    case $1 in
    forage | core) portrait "$1" ;; # which start in a cave, and empty
    overhang | crane | marble-run | bank-shot | catapult | raft | windbreak | catch | the-lock) # which need the whole view
        scene card 1536x864 "$1" --seconds 1 ;;
    *) scene card 768x432 "$1" --seconds 1 --set graphics.render_scale=2 --set graphics.field_of_view=54 ;;
    esac
    keep card -resize 768x432
}

# portrait CHAPTER draws it at its best moment.
portrait() {
    case $1 in
    jailbreak) scene card 1600x900 jailbreak --seconds 1 ;;
    heist) scene card 1600x900 heist --script solution --seconds 183.9 ;;
    forage) scene card 1600x900 forage --script portrait --seconds 90 --set graphics.field_of_view=54 ;;
    core) scene card 1600x900 core --script solution --seconds 86.2 ;;
    meadow) scene card 960x540 meadow --script sparks ;;
    esac
}

# wing FIRST LAST is a sheet of those levels' postcards.
wing() {
    # shellcheck disable=SC2046 # one word for each level
    montage $(postcards | sed -n "$1,$2p") -tile 3x -geometry 512x288+2+2 -strip -quality 85 "$out"
}
