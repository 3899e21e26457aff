# Sourced by the other tools. Each need_* function uses what the machine has and installs what it lacks, in .tools/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS=$PWD/.tools
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
export PATH="$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/node/bin:$PWD/node_modules/.bin:$PATH:$HOME/.cargo/bin"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$1" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba || return 1
  echo "Installing ${*:2} from conda-forge" >&2
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}" >&2
}

from_debian() {
  has apt-get || return 1
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  echo "Installing $* with apt-get" >&2
  $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

# Whether this Rust can build for wasm32, with the flag in .cargo/config.toml that needs 1.95.
rust_is_fit() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] &&
    rustc - --crate-type lib --emit asm=- -C llvm-args=--max-store-memcpy=1 </dev/null >/dev/null 2>&1
}

rust_from_rustup() {
  has rustup || return 1
  rustup target add wasm32-unknown-unknown 2>/dev/null && rust_is_fit && return
  rustup toolchain install "$RUST_VERSION" --no-self-update --target wasm32-unknown-unknown 2>/dev/null &&
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
}

need_rust() {
  rust_is_fit || rust_from_rustup ||
    from_conda rust "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" ||
    fail "Rust 1.95 or later is needed, with the wasm32 target. Install rustup (https://rustup.rs), then run this again."
  hash -r
}

need_trunk() {
  has trunk && [[ $(trunk --version) == "trunk 0.21."* ]] && return
  from_conda trunk "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION" ||
    cargo install --locked --root "$TOOLS" trunk --version "$TRUNK_VERSION"
  hash -r
}

# Trunk downloads the pinned wasm-opt itself unless that very version is here. Older ones corrupt the app.
need_wasm_opt() {
  export TRUNK_TOOLS_WASM_OPT=version_$BINARYEN_VERSION
  if has wasm-opt && [[ $(wasm-opt --version) == *"version $BINARYEN_VERSION"* ]] ||
    from_conda trunk "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"; then
    export TRUNK_BUILD_OFFLINE=true TRUNK_SERVE_OFFLINE=true
  fi
}

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $version" ] && return
  cargo install --debug --force --root "$TOOLS" --bin wasm-bindgen wasm-bindgen-cli --version "$version"
  hash -r
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
  cargo fetch --locked --quiet
}

need_node() {
  has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || from_conda node nodejs=22 ||
    fail "Node.js 20 or later is needed for the browser tests."
  hash -r
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent
}

# Sets CHROMIUM to a browser on PATH. Without one, Playwright uses its own.
need_chromium() {
  [ -z "${CHROMIUM:-}" ] || return 0
  has chromium || has google-chrome || from_debian chromium || playwright install chromium
  CHROMIUM=$(command -v chromium || command -v google-chrome || true)
  export CHROMIUM
}

# Sets MINIBROWSER. WebKitGTK exists only on Linux, and elsewhere its test is skipped.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  has WebKitWebDriver && has xvfb-run && has xauth || from_debian webkit2gtk-driver xvfb xauth ||
    fail "Install WebKitGTK's WebDriver and Xvfb, then run this again."
  MINIBROWSER=$(find /usr/lib /usr/libexec -maxdepth 3 -name MiniBrowser -print -quit 2>/dev/null || true)
  export MINIBROWSER
}
