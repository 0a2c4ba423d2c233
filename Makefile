# Each command does its own set-up, and installs the packages from packages.txt that it lacks.
PREFIX ?= /usr/local
GAME ?= samples/shooter
FUZZ_SECONDS ?= 60
SOAK_MINUTES ?= 60

.PHONY: all run test sanitize windows test-windows web test-web bench fuzz soak soak-online install dist reference lint format clean help
.NOTPARALLEL:

# So that a shell finds each program. Make 4.3 would take the folder cmake in Emscripten's for one.
SHELL := /bin/bash

packages = @bash tools/install-packages.sh $(1)

# CMake refuses a build folder that has moved along with the checkout.
# Without Box2D's source the rest is built all the same, and CMake says what is left out.
define configure
	@! command -v apt-get >/dev/null || bash tools/libraries/build.sh sources || true
	@grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$$PWD" build/$(1)/CMakeCache.txt || \
	    rm -f build/$(1)/CMakeCache.txt
	cmake --preset $(1) --log-level=WARNING $(CMAKE_FLAGS)
endef

define build
	$(call configure,$(1))
	cmake --build --preset $(1)
endef

all: ## Build the engine, as build/release/bin/graft
	$(call packages,engine)
	$(call build,release)

run: all ## Play the shooter, or the game in the folder GAME, with the flags in FLAGS
	build/release/bin/graft build "$$GAME"
	build/release/bin/graft run "$$GAME" $(FLAGS)

test: ## Run the tests
sanitize: ## Run the tests under ASan and UBSan
test sanitize:
	$(call packages,engine test)
	$(call build,$@)
	ctest --test-dir build/$@ --verbose --no-tests=error --timeout 3000

windows: ## Cross-build the engine for Windows, into build/windows/install
	$(call packages,engine windows)
	bash tools/libraries/build.sh windows
	$(call build,windows)
	rm -rf build/windows/install
	cmake --install build/windows >/dev/null

test-windows: windows ## Run the tests on that build, under wine
	$(call packages,test wine)
	$(call configure,test)
	cmake --build --preset test --target all graft_wine_tests
	env -u DISPLAY bash tools/windows/with-wine.sh build/test/tests/graft_wine_tests $(FLAGS)

web: ## Cross-build the engine for the browser, into build/web/install
	$(call packages,engine web$(if $(shell command -v emcc),, emscripten))
	bash tools/libraries/build.sh web
	@grep -qsxF "$$(emcc -dumpversion | cut -d- -f1)" build/web/lib/cmake/Graft/player-emscripten.txt || \
	    rm -f build/web/CMakeCache.txt
	$(call build,web)
	rm -rf build/web/install
	cmake --install build/web >/dev/null

test-web: web ## Run the tests of the web build, in Chromium
	$(call packages,test browser)
	$(call configure,test)
	cmake --build --preset test --target all graft_web_tests
	build/test/tests/graft_web_tests $(FLAGS)

bench: ## Run the benchmarks
	$(call packages,engine bench)
	$(call build,bench)
	bash tests/bench/run.sh build/bench

fuzz: ## Run each fuzzer, or those in FUZZERS, for FUZZ_SECONDS
	$(call packages,engine fuzz)
	$(call build,fuzz)
	bash tests/fuzz/run.sh build/fuzz $(FUZZ_SECONDS) $(FUZZERS)

soak: ## Play each sample at random, under the sanitizers, for SOAK_MINUTES of game time
	$(call packages,engine test)
	$(call build,sanitize)
	bash tests/soak/run.sh build/sanitize $(SOAK_MINUTES)

soak-online: ## Have four players of the brawl play over a bad network, for SOAK_MINUTES of game time
	$(call packages,engine test)
	$(call build,test)
	bash tests/soak/online.sh build/test $(SOAK_MINUTES)

install: all ## Install the engine and the SDK into PREFIX, by default /usr/local
	@bash tools/install.sh build/release "$$PREFIX"

reference: ## Write the SDK's reference, as build/release/reference/index.html
	$(call packages,dist)
	bash tools/reference.sh build/release

dist: all reference ## Make a .deb and a tarball of the engine, in build/release
	cd build/release && cpack

lint: ## Check the format, the headers and the direction of includes, and run clang-tidy and tsc
	$(call packages,engine test bench lint)
	$(call configure,lint)
	bash tools/lint.sh build/lint

format: ## Format all the code
	$(call packages,lint)
	git ls-files -z '*.c' '*.h' '*.cpp' '*.js' | xargs -0 clang-format -i

clean: ## Remove all that was built
	rm -rf build samples/*/build samples/*/plugins

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

# Debian's Emscripten needs Debian's modules, where another Node would not look.
web: export NODE_PATH := /usr/share/nodejs

export GAME PREFIX
