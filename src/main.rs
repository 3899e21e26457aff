//! Mounts the app. It runs only in a browser.

mod app;

fn main() {
    if cfg!(target_arch = "wasm32") {
        app::mount();
    } else {
        eprintln!("One Sitting runs in a browser. Start it with tools/serve.");
    }
}
