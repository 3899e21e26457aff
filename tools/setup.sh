# Sourced by the other tools. Each need_* function uses what the machine has and installs what it lacks, in .tools/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS=$PWD/.tools
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM_SPLIT_VERSION=0.2.4
export PATH="$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/node/bin:$PWD/node_modules/.bin:$PATH:$HOME/.cargo/bin"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$1" >&2
  exit 1
}

# The target is the browserslist in package.json.
bundle() { esbuild --bundle --minify --target=safari16.4 --log-level=warning "$@"; }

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

rust_is_fit() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] &&
    [ "$(rustc --version | cut -d. -f2)" -ge 95 ]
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

# Older versions corrupt the app.
need_wasm_opt() {
  has wasm-opt && [[ $(wasm-opt --version) == *"version $BINARYEN_VERSION"* ]] && return
  from_conda trunk "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION" ||
    npm install --global --silent --prefix "$TOOLS" "binaryen@$BINARYEN_VERSION" ||
    fail "wasm-opt $BINARYEN_VERSION is needed. Install Node.js or micromamba, then run this again."
  hash -r
}

need_wasm_split() {
  [ -x "$TOOLS/bin/wasm-split-cli" ] ||
    cargo install --debug --root "$TOOLS" wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary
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
  need_wasm_split
  need_node
  cargo fetch --locked --quiet
  export TRUNK_OFFLINE=true
}

need_node() {
  has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || from_conda node nodejs=22 ||
    fail "Node.js 20 or later is needed."
  hash -r
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent
}

# Sets CHROMIUM to a browser on PATH. Without one, Playwright uses its own. The headless shell starts far faster.
need_chromium() {
  [ -z "${CHROMIUM:-}" ] || return 0
  has chromium-headless-shell || from_debian chromium-headless-shell ||
    has chromium || has google-chrome || playwright install chromium
  CHROMIUM=$(command -v chromium-headless-shell || command -v chromium || command -v google-chrome || true)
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
