//! A window on a map that fingers work in. It scrolls and zooms by itself, and hands every other step on.

use super::gesture::{Finger, Gesture, Spot, Step};
use super::viewport::{Viewport, Zoom};
use crate::app::browser::motion;
use crate::app::state::draft::{Draft, Key};
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Tap, each, guard_spot};
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;
use one_sitting::skirmish::{Inches, Point};
use one_sitting::tr;

#[derive(Clone, Copy)]
pub struct Surface {
    pub viewport: ReadSignal<Viewport>,
    /// How wide a token is drawn.
    pub token: ReadSignal<Inches>,
    pub is_turned: ReadSignal<bool>,
    window: RwSignal<[f64; 2]>,
    zoom: Draft<Zoom>,
}

impl Surface {
    /// Its zoom is kept under a key.
    pub fn new(size: impl Fn() -> [Inches; 2] + Send + Sync + 'static, key: Key, may_turn: bool) -> Self {
        let (window, zoom) = (RwSignal::new([0.0; 2]), Draft::open(key));
        let viewport = watched(move || Viewport { window: window.get(), map: size(), may_turn, zoom: zoom.get() });
        let (token, is_turned) =
            (watched(move || viewport.read().token()), watched(move || viewport.read().is_turned()));
        Surface { viewport, token, is_turned, window, zoom }
    }

    pub fn now(self) -> Viewport {
        self.viewport.get_untracked()
    }

    /// Where a point is taken by a finger that goes from one spot to another.
    pub fn dragged(self, point: Point, [from, to]: [Spot; 2]) -> Point {
        point.shifted(self.now().inches([to[0] - from[0], to[1] - from[1]]))
    }

    /// An inch in the way that an arrow key points. The page is kept from scrolling.
    pub fn arrow(self, event: &KeyboardEvent) -> Option<[f64; 2]> {
        let way = match event.key().as_str() {
            "ArrowLeft" => [-1.0, 0.0],
            "ArrowRight" => [1.0, 0.0],
            "ArrowUp" => [0.0, -1.0],
            "ArrowDown" => [0.0, 1.0],
            _ => return None,
        };
        event.prevent_default();
        Some(self.now().inches(way.map(|way| way * self.now().scale())))
    }

    pub fn show(self, point: Point) {
        self.set_zoom(self.now().showing(point));
    }

    fn set_zoom(self, zoom: Zoom) {
        if zoom != self.now().zoom {
            self.zoom.try_set(zoom);
        }
    }
}

fn pixels(length: f64) -> String {
    format!("{}e-2px", (length * 100.0) as i32)
}

#[component]
pub fn MapWindow<Piece: Copy + Send + Sync + 'static>(
    surface: Surface,
    piece_at: impl Fn(Spot) -> Option<Piece> + Copy + 'static,
    on_step: impl Fn(Step<Piece>) + Copy + 'static,
    /// A double tap on the ground counts as one.
    #[prop(optional)]
    is_guarded: bool,
    children: Children,
) -> impl IntoView {
    let (window, gesture) = (NodeRef::<Div>::new(), StoredValue::new(Gesture::None));
    // Both are as the last finger came down. To ask for the corner at every move would force a layout.
    let (corner, before) = (StoredValue::new([0.0; 2]), StoredValue::new(surface.now()));
    let find_corner = move || {
        let edges = window.get_untracked().map(|window| window.get_bounding_client_rect());
        corner.set_value(edges.map_or([0.0; 2], |edges| [edges.left(), edges.top()]));
    };
    let spot = move |event: &MouseEvent| {
        let [left, top] = corner.get_value();
        [f64::from(event.client_x()) - left, f64::from(event.client_y()) - top]
    };
    let finger = move |event: &PointerEvent| Finger { id: event.pointer_id(), at: spot(event) };
    let follow = move |change: &dyn Fn(&mut Gesture<Piece>) -> Option<Step<Piece>>| match gesture
        .try_update_value(change)
        .flatten()
    {
        Some(Step::Carry(way, times)) => surface.set_zoom(before.get_value().carried(way, times)),
        Some(step) => on_step(step),
        None => {}
    };
    let start = move |event: PointerEvent| {
        if let Some(window) = window.get_untracked().filter(|_| event.button() == 0) {
            _ = window.set_pointer_capture(event.pointer_id());
            find_corner();
            before.set_value(surface.now());
            follow(&|it| Some(it.start(finger(&event), event.is_primary(), piece_at(spot(&event)))));
        }
    };
    let end = move |event: PointerEvent| {
        follow(&|it| {
            let step = it.end(finger(&event));
            if is_guarded && matches!(step, Step::Tap(None, _)) {
                guard_spot(&event);
            }
            Some(step)
        });
    };
    // The editor's page scrolls, and there only a trackpad's pinch zooms.
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() || surface.now().may_turn {
            event.prevent_default();
            find_corner();
            surface.set_zoom(
                surface.now().carried([spot(&event); 2], (-event.delta_y().clamp(-25.0, 25.0) / 100.0).exp()),
            );
        }
    };
    motion::on_resize(window, move |size| {
        follow(&|it| Some(it.cancel()));
        // A hair less, so that no rounding takes the map over the edge.
        surface.window.set(size.map(|side| (side - 0.25).max(0.0)));
    });
    let Surface { viewport, token, is_turned, .. } = surface;
    let side = move |axis: usize| watched(move || pixels(viewport.read().map[axis].get() * viewport.read().scale()));
    // It would be laid out at no size, and then again.
    let is_unmeasured = watched(move || surface.window.get() == [0.0; 2]);
    let place = move || viewport.read().middle().map(|at| format!("calc({} - 50%)", pixels(at))).join(" ");
    view! {
        <div
            class="map-window"
            node_ref=window
            on:pointerdown=start
            on:pointermove=move |event| follow(&|it| it.moved(finger(&event)))
            on:pointerup=end
            on:pointercancel=move |_| follow(&|it| Some(it.cancel()))
            on:wheel=wheel
        >
            <div
                class="map-sheet"
                hidden=is_unmeasured
                class:turned=is_turned
                style:width=side(0)
                style:height=side(1)
                style:translate=place
                style:--token=move || token.get().tenths().to_string()
            >
                {children()}
            </div>
        </div>
    }
}

#[component]
pub fn ZoomButtons(surface: Surface) -> impl IntoView {
    let button = move |(sign, name, times): (&'static str, String, f64)| {
        let is_at_end =
            move || surface.viewport.with(|it| it.zoom.times == if times < 1.0 { 1.0 } else { it.most_zoom() });
        let zoom =
            move || surface.set_zoom(surface.now().carried([surface.now().window.map(|side| side / 2.0); 2], times));
        view! { <Button tap=Tap::Repeated name disabled=is_at_end on_tap=zoom>{sign}</Button> }
    };
    each([("−", tr!("Zoom out"), 1.0 / 1.5), ("+", tr!("Zoom in"), 1.5)], button)
}
