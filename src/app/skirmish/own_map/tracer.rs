//! Measuring a picture, and tracing its walls. A line is a drag, or a tap at each end.

use crate::app::skirmish::map::gesture::Step;
use crate::app::skirmish::map::marks;
use crate::app::skirmish::map::plan::Plan;
use crate::app::skirmish::map::surface::{MapWindow, Surface, ZoomButtons};
use crate::app::skirmish::map::viewport::TOUCH;
use crate::app::state::draft::Key;
use crate::app::state::notices;
use crate::app::widgets::{Button, Chip, Look, Stepper, Tap, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::{BASE, Inches, Map, Point, Tracing};
use one_sitting::tr;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Ruler,
    Pen(Tracing),
    Rubber,
}

impl Tool {
    const ALL: [Tool; 5] =
        [Tool::Ruler, Tool::Pen(Tracing::Wall), Tool::Pen(Tracing::LowWall), Tool::Pen(Tracing::Door), Tool::Rubber];

    /// Its name, and how to use it.
    fn words(self) -> [String; 2] {
        match self {
            Tool::Ruler => [tr!("Ruler"), tr!("Drag along something, and give its length. A figure is 1 inch wide.")],
            Tool::Pen(Tracing::Wall) => [tr!("Wall"), tr!("Draw along each wall. Two fingers move the map.")],
            Tool::Pen(Tracing::LowWall) => [tr!("Low cover"), tr!("Draw along whatever can be climbed and shot over.")],
            Tool::Pen(Tracing::Door) => [tr!("Door"), tr!("Draw from one doorpost to the other.")],
            Tool::Rubber => [tr!("Rub out"), tr!("Tap a line to take it away.")],
        }
    }
}

#[derive(Clone, Copy)]
struct Sheet {
    map: Memo<Map>,
    on_change: Callback<Map>,
    surface: Surface,
    tool: RwSignal<Tool>,
    /// Where the finger has been, or the end that has been tapped.
    stroke: RwSignal<Vec<Point>>,
    ruler: RwSignal<Option<[Point; 2]>>,
    earlier: RwSignal<Vec<Map>>,
}

impl Sheet {
    fn change(self, change: impl FnOnce(&mut Map)) {
        let mut map = self.map.get();
        change(&mut map);
        if map != self.map.get() {
            self.earlier.write().push(self.map.get());
            self.on_change.run(map);
        }
    }

    /// The ruler stays on what it measured.
    fn scale(self, times: f64) {
        let width = || self.map.read().size()[0].get();
        let before = width();
        self.change(|map| map.scale(times));
        let scaled = |at: Point| Point::new(at.x().get() * width() / before, at.y().get() * width() / before);
        self.ruler.set(self.ruler.get().map(|ends| ends.map(scaled)));
    }

    fn finish(self, end: Point) {
        let stroke = [std::mem::take(&mut *self.stroke.write()), vec![end]].concat();
        let stray = 0.7 * TOUCH / self.surface.now().scale();
        match self.tool.get() {
            Tool::Ruler => self.ruler.set(Some([stroke[0], end]).filter(|ends| ends[0] != ends[1])),
            Tool::Pen(tracing) => self.change(|map| map.trace(tracing, &stroke, stray).unwrap_or_else(notices::say)),
            Tool::Rubber => self.change(|map| map.rub_out(end, stray)),
        }
    }

    fn take(self, step: Step<()>) {
        let point = |spot| self.map.read().within(self.surface.now().point(spot));
        let first = self.stroke.read().first().copied();
        match (step, first) {
            (Step::Hover((), [from, to]), _) => self.stroke.update(|stroke| {
                let is_freehand = matches!(self.tool.get(), Tool::Pen(Tracing::Wall | Tracing::LowWall));
                if !is_freehand || first != Some(point(from)) {
                    *stroke = vec![point(from)];
                }
                stroke.push(point(to));
            }),
            (Step::Tap(_, spot), None) if self.tool.get() != Tool::Rubber => self.stroke.set(vec![point(spot)]),
            (Step::Drop((), [_, spot]) | Step::Tap(_, spot), _) => self.finish(point(spot)),
            (Step::Return(()), Some(first)) => self.finish(first),
            // A finger that comes down may be the second tap.
            _ => self.stroke.update(|stroke| stroke.truncate(usize::from(stroke.len() == 1))),
        }
    }

    fn marks(self) -> String {
        let (stroke, ruler) = (self.stroke.get(), self.ruler.get().filter(|_| self.tool.get() == Tool::Ruler));
        let line = if stroke.is_empty() { ruler.map(Vec::from).unwrap_or_default() } else { stroke };
        let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return String::new() };
        // Each end is as large as a figure, to judge the scale by.
        marks::path("traced", &line)
            + &[first, last].map(|at| marks::ring("ghost", at, (BASE.get() / 2.0).into())).concat()
    }
}

#[component]
pub fn Tracer(map: Memo<Map>, on_change: Callback<Map>) -> impl IntoView {
    let surface = Surface::new(move || map.read().size(), Key::new("tracing").at(map.read().picture), false);
    let (tool, (stroke, ruler, earlier)) = (RwSignal::new(Tool::Ruler), Default::default());
    let sheet = Sheet { map, on_change, surface, tool, stroke, ruler, earlier };
    let chip = move |own: Tool| {
        let choose = move || {
            tool.set(own);
            stroke.set(Vec::new());
        };
        view! { <Chip is_on=move || tool.get() == own on_tap=choose>{own.words()[0].clone()}</Chip> }
    };
    let undo = move || {
        ruler.set(None);
        earlier.try_update(Vec::pop).flatten().into_iter().for_each(|map| on_change.run(map));
    };
    view! {
        <div class="row">
            {each(Tool::ALL, chip)}
            <Button look=Look::Quiet tap=Tap::Repeated disabled=move || earlier.read().is_empty() on_tap=undo>
                {tr!("Undo")}
            </Button>
        </div>
        <div class="board">
            <MapWindow surface piece_at=|_| Some(()) on_step=move |step| sheet.take(step)>
                <Plan map run=Inches::from(4)>
                    {marks::layer(Signal::derive(move || map.read().size()), move || sheet.marks())}
                </Plan>
            </MapWindow>
        </div>
        <div class="row map-tools">
            <When is=move || tool.get() == Tool::Ruler><Lengths sheet /></When>
            <p class="hint">{move || tool.get().words()[1].clone()}</p>
            <ZoomButtons surface />
        </div>
    }
}

/// The ruler's, or else the whole map's.
#[component]
fn Lengths(sheet: Sheet) -> impl IntoView {
    let width = move || sheet.map.read().size()[0].get();
    let length = move || sheet.ruler.get().map_or_else(width, |[from, to]| from.distance(to).get());
    let label = move || if sheet.ruler.read().is_some() { tr!("The line, in inches") } else { tr!("Width, in inches") };
    let range = move || {
        let (widths, share) = (sheet.map.read().widths(), length() / width());
        (f64::from(*widths.start()) * share).ceil() as i32..=(f64::from(*widths.end()) * share) as i32
    };
    let on_change = Callback::new(move |inches: i32| sheet.scale(f64::from(inches) / length()));
    view! { <Stepper label value=move || length().round() as i32 range on_change is_typed=true /> }
}
