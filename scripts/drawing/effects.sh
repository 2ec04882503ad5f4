#!/bin/sh
# The pictures of docs/rendering.md: the gallery with one effect off, and on.
# shellcheck disable=SC2154 # scripts/pictures sets work and out

# half NAME SCRIPT CHANGE: the change is a setting, or else an edit of the level for sed.
half() {
    case $3 in
    graphics.*) edit='' setting=$3 ;;
    *) edit=$3 setting=graphics.quality=high ;;
    esac
    sed -E -e "$scenery" -e "$edit" docs/gallery/gallery.toml >"$work/gallery.toml"
    scene "$1" 560x315 "$work/gallery.toml" --script "$2" --seconds 10.5 --set "$setting"
}

# pair SCRIPT OFF ON [SCENERY]: the scenery is an edit of the level for both.
pair() {
    scenery=${4:-/# lights/d}
    cp docs/gallery/trellis.png "$work"
    half off "$1" "$2"
    half on "$1" "$3"
    convert "$work/off.png" -background white -splice 4x0+560+0 "$work/on.png" +append -strip -quality 82 "$out"
}

# also KEYS is an edit that adds them to the level.
also() { printf 's/^sky.sun.*/&\\n%s/' "$1"; }

trellis() {
    convert -size 128x128 xc:none -stroke '#74503a' -strokewidth 22 -draw 'line -8,-8 136,136' \
        -stroke '#a87c54' -draw 'line -8,136 136,-8' -strip -depth 8 "$out"
}

effect() {
    dusk=$(also 'sky.light = "#403850"\nsky.zenith = "#182448"\nsky.horizon = "#604858"')
    case $1 in
    sun) pair row '' "s/^sky.sun.*/sky.sun = [140, 12]\nsky.light = \"#ffa050\"\nsky.ambient = \"#7060a8\"\nsky.horizon = \"#ffb080\"/" ;;
    lights) pair wall '/# lights/d; /"lantern", size/d' '' "$dusk" ;;
    materials) pair balls 's/, material = \{ (shin|refl|emis).*\} \}/ }/' '' ;;
    fog) pair sun 's/visibility = 700/visibility = 100000/' 's/visibility = 700/visibility = 110/' ;;
    pcf) pair trellis graphics.shadows=off graphics.shadows=pcf ;;
    vsm) pair trellis graphics.shadows=pcf graphics.shadows=vsm ;;
    mirror) pair mirror 's/, mirror = true//' '' ;;
    transparency) pair glass graphics.transparency=off '' ;;
    cel) pair balls '' "$(also 'effects.bands = 3')" ;;
    contours) pair trellis '' "$(also 'effects.contours = 0.9')" ;;
    ssao) pair corner graphics.ssao=off '' 's/^sky.sun.*/sky.sun = [-50, 30]/; /# lights|"lantern", size/d' ;;
    bloom) pair wall graphics.bloom=off '' "$dusk" ;;
    gamma) pair row graphics.gamma=1.4 '' ;;
    aberration) pair row '' "$(also 'effects.aberration = 0.04')" ;;
    flare) pair sun "$(also 'effects.flare = 0')" '' ;;
    blur) pair row '' "$(also 'effects.blur = 1\neffects.fade = 0.25')" ;;
    antialiasing) pair trellis graphics.antialiasing=off '' ;;
    particles) pair particles '/# particles/d' '' ;;
    presets) pair row graphics.quality=low '' ;;
    *) echo "$0: nothing draws $out" >&2 && exit 2 ;;
    esac
}
