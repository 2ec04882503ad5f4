version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - unparam
    - usetesting
  exclusions:
    presets: [std-error-handling]
    rules:
      - { linters: [forbidigo], path-except: ^game/ }
      - { linters: [forbidigo, depguard], path: _test\.go }
      # cgo's own wrappers compare things with themselves.
      - { linters: [gocritic], path: (cbullet|headless)/, text: dupSubExpr }
  settings:
    misspell:
      locale: UK
      ignore-rules: [color, sanitizer, sanitize, sanitized, normalize, normalized, initialize, maximized, tumbler, arbor]
    forbidigo:
      forbid:
        - { pattern: ^rand\.(N|Int|Uint|Float|Perm|Shuffle).*, msg: a tick's random numbers come from its state }
        - { pattern: ^fmt\.Print.*, msg: a tick has no output }
    # The import column of docs/architecture.md.
    depguard:
      rules:
        cbullet:
          files: ["**/physics/cbullet/*.go"]
          deny: [{ pkg: tumbler, desc: the shim knows nothing of ours }]
        physics:
          files: ["**/physics/*.go"]
          list-mode: strict
          allow: [$gostd, github.com/go-gl/mathgl, tumbler/physics/cbullet]
        game:
          files: ["**/game/**"]
          list-mode: lax
          allow: [tumbler/game, tumbler/physics$, tumbler/assets/mesh, tumbler/wind]
          deny:
            - { pkg: tumbler, desc: "game may import only physics, wind and assets/mesh" }
            - { pkg: os, desc: a tick has no files }
            - { pkg: time, desc: a tick has no clock }
            - { pkg: github.com/go-gl/gl, desc: a tick draws nothing }
        gfx:
          files: ["**/gfx/**"]
          list-mode: lax
          allow: [tumbler/gfx, tumbler/shaders, tumbler/assets/mesh, tumbler/wind]
          deny: [{ pkg: tumbler, desc: gfx knows no game }]
        wind:
          files: ["**/wind/*.go"]
          deny: [{ pkg: tumbler, desc: the game and gfx both stand on it }]
        assets:
          files: ["**/assets/**", "**/shaders/**"]
          list-mode: lax
          allow: [tumbler/assets]
          deny: [{ pkg: tumbler, desc: assets and shaders are only data }]

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt: { module-path: tumbler }
    goimports: { local-prefixes: [tumbler] }
