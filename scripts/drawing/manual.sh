#!/bin/sh
# The manual's pictures of the game being played.
# shellcheck disable=SC2154 # scripts/pictures sets work and out

illustration() {
    case $1 in
    weight) wing 1 6 ;;
    hinges) wing 7 12 ;;
    momentum) wing 13 18 ;;
    harbour) wing 19 24 ;;
    clock) wing 25 30 ;;
    jailbreak | heist | forage | core | meadow)
        portrait "$1"
        keep card
        ;;
    cast)
        scene cast 1400x750 docs/gallery/cast.toml --seconds 1.3 --set graphics.field_of_view=30
        keep cast
        ;;
    echoes)
        shot echoes 1280x720 hold-the-door --script solution --seconds 5.6
        keep echoes
        ;;
    ghost)
        scene ghost 1280x720 first-step --ghost --seconds 2.6 --set graphics.field_of_view=54
        keep ghost
        ;;
    rewind)
        cat assets/rooms/01-first-step.toml - >"$work/rewind.toml" <<'END'
[[script]]
name = "undoing"
steps = [{ take = "crate" }, { goto = [1, 0, 6] }, { look = [12, 0] }, { wait = 1 }, { press = "throw" }, { wait = 1.5 }, { hold = ["rewind"], seconds = 1.15 }]
END
        shot rewind 1280x720 "$work/rewind.toml" --script undoing
        keep rewind
        ;;
    co-op)
        friends
        keep friends
        ;;
    picker)
        go test ./internal/app -run 'Fits/1280x720-1$' -screens "$work"
        keep 1280x720-1-picker
        ;;
    jailbreak-clues)
        scene 1 400x400 jailbreak --seed 3 --script green-from-the-floor
        scene 2 400x400 jailbreak --seed 3 --script green --set graphics.field_of_view=50
        scene 3 400x400 jailbreak --seed 3 --script cyan
        scene 4 400x400 jailbreak --script he-walks-into-you --seconds 31.6 --set graphics.field_of_view=50
        sheet -tile 4x -geometry +2+0
        ;;
    forage-day)
        scene 1 960x540 forage --script caught --seconds 23
        scene 2 960x540 forage --script spray --seconds 21.7
        scene 3 960x540 forage --script solution --seconds 15.4
        scene 4 960x540 forage --script solution --seconds 38.4
        sheet -tile 2x -geometry 800x450+2+2
        ;;
    hours)
        for hour in 1:6.8 2:12 3:17.35 4:21.5; do
            sed "s/^day = { hour = [0-9.]*/day = { hour = ${hour#*:}/" assets/rooms/34-meadow.toml >"$work/meadow.toml"
            scene "${hour%:*}" 960x540 "$work/meadow.toml" --seconds 2
        done
        sheet -tile 2x -geometry +2+2
        ;;
    gust)
        sed 's/^player.*/player = { at = [0, 13, 30], pitch = -30 }\nbody = [{ shape = "box", size = [1, 1, 1], at = [0, 12.5, 30], look = "none" }]/
             s/, clearings = .* }$/ }/' docs/gallery/woods.toml >"$work/gust.toml"
        for second in 1 2 3; do
            scene "$second" 960x540 "$work/gust.toml" --seconds $((second + 2))
        done
        sheet -tile 3x -geometry 640x360+2+0
        ;;
    water)
        scene 1 960x540 docs/gallery/harbour.toml --seconds 1.6 --set graphics.quality=low
        scene 2 960x540 docs/gallery/harbour.toml --seconds 1.6
        sheet -tile 2x -geometry +0+0
        ;;
    *) effect "$1" ;;
    esac
}

# One friend stands on the plate and points at the gate, which the other makes for.
friends() {
    cat assets/rooms/25-hold-the-door.toml - >"$work/friends.toml" <<'END'
[[script]]
name = "posing"
steps = [{ goto = [1.2, 0, 6.4] }, { look = [9, 3] }, { wait = 14 }]
others = [
  { steps = [{ goto = [-2.6, 0, 2] }, { aim = [0, 1.5, -10] }, { wait = 11 }, { press = "point" }, { look = [-120, 0] }, { wait = 5 }] },
  { steps = [{ goto = [1.8, 0, 2.4] }, { look = [140, 0] }, { wait = 17 }] },
]
END
    mkfifo "$work/invite"
    timeout 60 build/tumbler serve "$work/friends.toml" --listen 127.0.0.1:0 >"$work/invite" &
    server=$!
    read -r invite <"$work/invite"
    build/tumbler join "$invite" --script posing --set graphics.quality=high --out "$work/friends.png" >/dev/null &
    drawer=$!
    for friend in Cog Sprocket; do
        sleep 1
        build/tumbler join "$invite" --script posing --name $friend >/dev/null &
    done
    wait $drawer
    kill $server
}
