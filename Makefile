# Each target installs the system packages that it lacks. INSTALL=no only names them.
INSTALL ?= yes
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
need = INSTALL=$(INSTALL) scripts/need

.PHONY: build play test lint native sanitize compare compare-drawing pictures assets clean

build:
	@$(need) build
	go build -ldflags '-X tumbler/internal/version.Name=$(VERSION)' -o build/tumbler ./cmd/tumbler

play:
	@$(need) build play
	@$(MAKE) --no-print-directory build
	build/tumbler

test:
	@$(need) build play test native
	go test ./...
	@$(MAKE) --no-print-directory native
	ctest --test-dir build/native --output-on-failure

lint:
	@$(need) build lint
	scripts/lint

# The shim as a C library, its C tests, and the programs that the benchmarks are compared with.
native:
	@$(need) build native
	cmake -S . -B build/native
	cmake --build build/native --parallel $(shell getconf _NPROCESSORS_ONLN)

# The property tests and the regression suite under AddressSanitizer, LeakSanitizer and UBSan.
sanitize:
	@$(need) build
	CGO_CXXFLAGS='-O1 -g -fsanitize=undefined -fno-sanitize-recover=all' CGO_LDFLAGS=-fsanitize=undefined \
		go test -asan ./physics ./regression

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

# The pictures of docs/rendering.md and the README.
pictures: build
	@$(need) play test docs
	scripts/pictures

clean:
	rm -rf build
