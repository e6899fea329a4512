# Every target installs what it needs on Debian and Ubuntu. See docs/install.md for other systems.

# nodynamic uses the built-in HEIC and AVIF decoders, never the system's.
# ci leaves out the window, and with it OpenGL, which is most of a cold build.
WINDOW    := -tags nodynamic
NO_WINDOW := -tags ci,nodynamic
ALL_FILES := -tags e2e,nodynamic

BUILD_PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev libx11-dev libxcursor-dev libxrandr-dev \
	libxinerama-dev libxi-dev libxxf86vm-dev
TEST_PACKAGES := xvfb xauth xdotool libgl1-mesa-dri libglx-mesa0

# The linter on the PATH serves if it is this version. Otherwise one is installed in bin/.
LINT_VERSION := 2.15.0
ifeq ($(shell golangci-lint version --short 2>/dev/null),$(LINT_VERSION))
LINT := $(shell command -v golangci-lint)
else
LINT := bin/lint-$(LINT_VERSION)/golangci-lint
endif

FUZZ_RUNS ?= 10000

VERSION := $(shell sed -n 's/^ *Version = "\(.*\)"/\1/p' FyneApp.toml)
LINUX    = slidewise-$(VERSION)-linux-$(shell go env GOARCH)
WINDOWS  = slidewise-$(VERSION)-windows-amd64

.PHONY: build run install uninstall package package-linux package-windows
.PHONY: test test-core test-race test-fuzz test-window lint bench clean setup
.NOTPARALLEL:

build: setup
	go build $(WINDOW) -o bin/slidewise .

run: build
	bin/slidewise $(ARGS)

install: build
	.make/linux-folder bin/slidewise bin/install
	bin/install/install.sh

uninstall:
	assets/linux/install.sh --uninstall

package: package-linux package-windows

package-linux: setup
	go build $(WINDOW) -trimpath -ldflags '-s -w' -o bin/release/slidewise .
	.make/linux-folder bin/release/slidewise bin/$(LINUX)
	mkdir -p dist
	tar -czf dist/$(LINUX).tar.gz --owner 0 --group 0 -C bin $(LINUX)

package-windows: setup
	@.make/need gcc-mingw-w64-x86-64-win32 zip
	.make/windows-folder $(VERSION) bin/$(WINDOWS)
	mkdir -p dist && rm -f dist/$(WINDOWS).zip
	cd bin && zip -qr ../dist/$(WINDOWS).zip $(WINDOWS)

test: test-core test-race test-fuzz test-window

test-core: setup
	go test $(NO_WINDOW) -timeout 30m . ./assets/... ./core/... ./imagemap/...

test-race: setup
	go test $(NO_WINDOW) -timeout 30m -race ./app/... ./ui/...

test-fuzz: setup
	.make/fuzz $(FUZZ_RUNS) core/notation app

test-window: setup
	@.make/need $(TEST_PACKAGES)
	go build $(WINDOW) ./...
	go test $(ALL_FILES) -count 1 ./ui/internal/e2e

# Each tag leaves some files out, and the solver and the clipboard have files for other systems and processors.
lint: setup $(LINT)
	@files=$$(gofmt -l .) && [ -z "$$files" ] || { echo "Run gofmt on:" $$files; exit 1; }
	go build $(WINDOW) ./...
	go vet $(ALL_FILES) ./...
	go vet $(NO_WINDOW) ./...
	GOOS=darwin GOARCH=arm64 go vet ./core/... ./ui/internal/clip
	$(LINT) run --allow-parallel-runners --build-tags e2e,nodynamic ./...
	$(LINT) run --allow-parallel-runners --build-tags ci,nodynamic ./...

bin/lint-%/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" .make/retry go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$*

bench:
	go run ./core/solve/internal/bench $(ARGS)
	go test $(NO_WINDOW) -run '^$$' -bench . -benchmem ./...

clean:
	rm -rf bin dist

setup:
	@.make/need $(BUILD_PACKAGES)
	@.make/retry go mod download
