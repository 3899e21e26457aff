//! A window on a map that fingers work in. It scrolls and zooms by itself, and hands every other step on.

use super::gesture::{Finger, Gesture, Spot, Step};
use crate::app::widgets::{Button, Tap, each};
use leptos::ev::{self, KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use one_sitting::skirmish::{Map, Point};
use one_sitting::tr;

/// How near to a token a finger must be, in pixels. The nearest has it, so tokens may stand close.
pub const TOUCH: f64 = 22.0;
const MOST_ZOOM: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Surface {
    map: Memo<Map>,
    zoom: RwSignal<f64>,
    window: NodeRef<Div>,
    sheet: NodeRef<Div>,
}

impl Surface {
    pub fn new(map: Memo<Map>) -> Self {
        Surface { map, zoom: RwSignal::new(1.0), window: NodeRef::new(), sheet: NodeRef::new() }
    }

    /// The point under a spot, and how many pixels there are to an inch.
    pub fn measure(self, [x, y]: Spot) -> Option<(Point, f64)> {
        let edges = self.sheet.get_untracked()?.get_bounding_client_rect();
        let scale = edges.width() / self.map.read_untracked().size()[0].get();
        Some((Point::new((x - edges.left()) / scale, (y - edges.top()) / scale), scale))
    }

    /// How far east and south a finger has gone.
    pub fn inches(self, [from, to]: [Spot; 2]) -> Option<[f64; 2]> {
        let (_, scale) = self.measure(from)?;
        Some([0, 1].map(|axis| (to[axis] - from[axis]) / scale))
    }

    fn scroll(self, [x, y]: Spot) {
        if let Some(window) = self.window.get_untracked() {
            window.scroll_by_with_x_and_y(x, y);
        }
    }

    /// What is at `about`, or else in the middle, stays there.
    fn zoom_by(self, times: f64, about: Option<Spot>) {
        let Some(edges) = self.window.get_untracked().map(|window| window.get_bounding_client_rect()) else { return };
        let about = about.unwrap_or([edges.left() + edges.width() / 2.0, edges.top() + edges.height() / 2.0]);
        let before = self.measure(about);
        self.zoom.update(|zoom| *zoom = (*zoom * times).clamp(1.0, MOST_ZOOM));
        request_animation_frame(move || {
            if let Some(((was, _), (is, scale))) =
                before.filter(|_| !self.zoom.is_disposed()).and_then(|was| Some((was, self.measure(about)?)))
            {
                self.scroll([(was.x().get() - is.x().get()) * scale, (was.y().get() - is.y().get()) * scale]);
            }
        });
    }
}

/// An inch in the way that an arrow key points. The page is kept from scrolling.
pub fn arrow(event: &KeyboardEvent) -> Option<[f64; 2]> {
    let way = match event.key().as_str() {
        "ArrowLeft" => [-1.0, 0.0],
        "ArrowRight" => [1.0, 0.0],
        "ArrowUp" => [0.0, -1.0],
        "ArrowDown" => [0.0, 1.0],
        _ => return None,
    };
    event.prevent_default();
    Some(way)
}

#[component]
pub fn MapWindow<Piece: Copy + Send + Sync + 'static>(
    surface: Surface,
    piece_at: impl Fn(Spot) -> Option<Piece> + Copy + 'static,
    on_step: impl Fn(Step<Piece>) + Copy + 'static,
    children: Children,
) -> impl IntoView {
    let gesture = StoredValue::new(Gesture::None);
    let finger = |event: &PointerEvent| Finger {
        id: event.pointer_id(),
        at: [event.client_x(), event.client_y()].map(f64::from),
    };
    let follow = move |change: &dyn Fn(&mut Gesture<Piece>) -> Option<Step<Piece>>| {
        let Some(step) = gesture.try_update_value(change).flatten() else { return };
        match step {
            Step::Scroll(by) => surface.scroll(by),
            Step::Zoom(times, about) => surface.zoom_by(times, Some(about)),
            step => on_step(step),
        }
    };
    let start = move |event: PointerEvent| {
        if event.button() == 0
            && let Some(window) = surface.window.get()
        {
            _ = window.set_pointer_capture(event.pointer_id());
            follow(&|it| Some(it.start(finger(&event), event.is_primary(), piece_at(finger(&event).at))));
        }
    };
    let turned = window_event_listener(ev::resize, move |_| follow(&|it| Some(it.cancel())));
    on_cleanup(|| turned.remove());
    let shape = move || surface.map.with(|map| format!("{} / {}", map.size()[0].tenths(), map.size()[1].tenths()));
    view! {
        <div
            class="map-window"
            node_ref=surface.window
            on:pointerdown=start
            on:pointermove=move |event| follow(&|it| it.moved(finger(&event)))
            on:pointerup=move |event| follow(&|it| Some(it.end(finger(&event))))
            on:pointercancel=move |_| follow(&|it| Some(it.cancel()))
        >
            <div
                class="map-sheet"
                node_ref=surface.sheet
                style:--zoom=move || ((100.0 * surface.zoom.get()) as u32).to_string()
                style:--shape=shape
            >
                {children()}
            </div>
        </div>
    }
}

#[component]
pub fn ZoomButtons(surface: Surface) -> impl IntoView {
    let button = move |(sign, name, times, end): (&'static str, String, f64, f64)| {
        let is_at_end = move || surface.zoom.get() == end;
        view! {
            <Button tap=Tap::Repeated name disabled=is_at_end on_tap=move || surface.zoom_by(times, None)>
                {sign}
            </Button>
        }
    };
    each([("−", tr!("Zoom out"), 1.0 / 1.5, 1.0), ("+", tr!("Zoom in"), 1.5, MOST_ZOOM)], button)
}
