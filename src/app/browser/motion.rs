//! Things that move on the page, or change their size.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

#[wasm_bindgen(raw_module = "./js/motion.js")]
extern "C" {
    /// Brings an element to where it is. The places are its `translate`s, each reached at a share of the time.
    pub fn glide(selector: &str, places: Vec<String>, shares: &[f64]);
}

/// Tells of an element's first width and height, and of each change.
pub fn on_resize(element: NodeRef<Div>, tell: impl Fn([f64; 2]) + 'static) {
    element.on_load(move |element| {
        let measured = element.clone();
        let listener = Closure::<dyn Fn()>::new(move || {
            let edges = measured.get_bounding_client_rect();
            tell([edges.width(), edges.height()]);
        });
        let Ok(observer) = ResizeObserver::new(listener.as_ref().unchecked_ref()) else { return };
        observer.observe(&element);
        let observing = StoredValue::new_local((observer, listener));
        on_cleanup(move || _ = observing.try_with_value(|(observer, _)| observer.disconnect()));
    });
}
