#!/bin/sh
# The README's moving picture: First Step is solved, at 20 frames a second.
# shellcheck disable=SC2154 # scripts/pictures sets work and out

film() {
    # Each turn of the head is made of several, so that it starts and ends gently.
    cat assets/rooms/01-first-step.toml - >"$work/film.toml" <<'END'
[[script]]
name = "film"
outcome = "won"
steps = [
  { wait = 0.7 },
  { look = [2, 0], seconds = 0.2, hold = ["forward"] },
  { look = [-30, -11], seconds = 0.75, hold = ["forward"] },
  { look = [-38, -18], seconds = 0.25, hold = ["forward"] },
  { look = [-41, -23], seconds = 0.25 },
  { wait = 0.25 },
  { press = "use" },
  { look = [-38, -20], seconds = 0.25 },
  { look = [-28, -16], seconds = 0.25 },
  { look = [8, -12], seconds = 0.6, hold = ["left"] },
  { look = [21, -15], seconds = 0.5, hold = ["left"] },
  { look = [24, -19], seconds = 0.35 },
  { wait = 0.15 },
  { press = "use" },
  { wait = 0.15 },
  { look = [20, -16], seconds = 0.2, hold = ["back"] },
  { look = [6, -5], seconds = 0.45, hold = ["back"] },
  { look = [2, -2], seconds = 0.3 },
  { wait = 0.9 },
  { look = [-2, 2], seconds = 0.4, hold = ["forward"] },
  { goto = [0, 0, -12.1], hold = ["sprint"] },
]
END
    scene frame 640x360 "$work/film.toml" --script film --every 3 --set graphics.field_of_view=60
    # Its end dissolves into its start. Every frame is a key frame, since the others leave trails.
    convert "$work/frame.png" "$work/frame-0001.png" -morph 8 "$work/loop-%02d.png"
    img2webp -kmax 1 -d 50 -lossy -q 29 -m 6 "$work"/frame-*.png "$work"/loop-*.png -o "$out"
}
