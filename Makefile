# Each target installs the system packages that it lacks. INSTALL=no only names them.
INSTALL ?= yes
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
FUZZTIME ?= 1m
PREFIX ?= /usr/local
need = INSTALL=$(INSTALL) scripts/need
cores = $(shell getconf _NPROCESSORS_ONLN)
exe = $(if $(filter Windows_NT,$(OS)),.exe)
stamp = -ldflags '-X tumbler/internal/version.Name=$(VERSION)'
soak = build/bulletonly/tumbler$(exe) soak --seconds $(2) --seed 1 --replays build $$(build/bulletonly/tumbler$(exe) levels | awk '$$2 == "$(1)" { print $$1 }')
proofs = prove-linux prove-windows prove-library prove-clang prove-container prove-fresh

.PHONY: build bulletonly play prove fuzz test test-bulletonly lint native sanitize compare compare-drawing pictures assets clean
.PHONY: install uninstall dist dist-linux dist-windows prove-builds $(proofs)
.NOTPARALLEL: # Go and CMake use every core already, and apt cannot run twice at once

build:
	@$(need) build
	go build $(stamp) -o build/tumbler$(exe) ./cmd/tumbler

# check, prove, soak, run, replay, serve and levels, for a machine that has only Bullet.
bulletonly:
	@$(need) bullet
	go build -tags bulletonly $(stamp) -o build/bulletonly/tumbler$(exe) ./cmd/tumbler

play:
	@$(need) build play
	@$(MAKE) --no-print-directory build
	build/tumbler

# One package more than there are cores, since the window's tests mostly wait. Vetting is lint's.
test:
	@$(need) build play test native
	go test -vet=off -p $$(($(cores) + 1)) ./...
	@$(MAKE) --no-print-directory native
	ctest --test-dir build/native --output-on-failure

# Every proof of docs/proofs.md, on every built-in room, and then a long soak.
prove: bulletonly
	build/bulletonly/tumbler$(exe) prove --replays build
	$(call soak,room,3600)
	$(call soak,chapter,600)
	go test ./internal/prove -run Hopeless -layouts 50

# Every fuzzer, each for FUZZTIME.
fuzz:
	@$(need) build
	scripts/fuzz $(FUZZTIME)

# The first line fails if any C has crept in but the shim's, and the call that weighs its heap.
test-bulletonly: bulletonly
	! go list -tags bulletonly -deps -f '{{if and .CgoFiles (not .Standard)}}{{.ImportPath}}{{end}}' ./cmd/tumbler | grep -vx -e tumbler/physics/cbullet -e tumbler/internal/heap
	go test -vet=off -tags bulletonly ./cmd/tumbler

lint:
	@$(need) build lint
	scripts/lint

# The shim as a C library, its C tests, and the programs that the benchmarks are compared with.
native:
	@$(need) build native
	cmake -S . -B build/native
	cmake --build build/native --parallel $(cores)

# The property tests and the regression suite under AddressSanitizer, LeakSanitizer and UBSan,
# and the swarm's threads under the race detector. The tag spares compiling C that they never call.
sanitize:
	@$(need) bullet
	CGO_CXXFLAGS='-O1 -g1 -fsanitize=undefined -fno-sanitize-recover=all' CGO_LDFLAGS=-fsanitize=undefined \
		go test -vet=off -asan -tags bulletonly ./physics ./regression
	go test -vet=off -race ./game/swarm

compare: build native
	@$(need) compare
	scripts/compare $(PEER)

# Makes every model and sound again from its script. The results are committed.
assets:
	@$(need) build assets
	go generate ./assets/...

compare-drawing: build
	@$(need) play test compare
	scripts/compare-drawing $(PEER)

# Every postcard, and every picture of the manual. `scripts/pictures FILE...` draws only some.
pictures: build
	@$(need) play test docs
	scripts/pictures

# Under sudo it installs what `make build` made, since root may have no Go.
install: $(if $(SUDO_USER),,build)
	packaging/linux/install build/tumbler '$(PREFIX)' '$(DESTDIR)'

uninstall:
	cd '$(DESTDIR)$(PREFIX)' && rm -rf bin/tumbler share/doc/tumbler-game share/applications/tumbler-game.desktop share/icons/hicolor/*/apps/tumbler-game.*

# The release files, in build/dist.
dist: dist-linux dist-windows

dist-linux dist-windows: dist-%:
	@$(need) dist $*
	VERSION='$(VERSION)' packaging/dist $*

# The slow proofs of docs/building.md. Most need root, for chroot.
prove-builds: $(proofs)

prove-linux: build dist-linux
prove-windows: build dist-windows
prove-container: dist
$(proofs): prove-%:
	@$(need) build play test proof proof-$*
	packaging/proofs/$*

clean:
	rm -rf build
