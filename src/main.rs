//! Mounts the app. It runs only in a browser.

#[cfg(target_arch = "wasm32")]
mod app;

fn main() {
    #[cfg(target_arch = "wasm32")]
    app::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("One Sitting runs in a browser. Start it with tools/serve.");
}
