//! Drawing on the editor's map. A drag, a tap and a tap, and the arrow keys all end in the same call.

use super::state::{Editor, editor};
use crate::app::skirmish::map::gesture::{Spot, Step};
use crate::app::skirmish::map::plan::{Plan, chosen_outline};
use crate::app::skirmish::map::surface::{MapWindow, Surface, ZoomButtons};
use crate::app::skirmish::map::tokens::{Movable, Token};
use crate::app::skirmish::map::viewport::TOUCH;
use crate::app::widgets::Each;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::form::Number;
use one_sitting::skirmish::scenario::{Part, ScenarioDraft};
use one_sitting::skirmish::{Feature, Map, Point};
use one_sitting::tr;

/// How far above a shape its handle for turning is, in inches.
const STALK: f64 = 3.0;
/// On one shape. More could not be told apart.
const MOST_HANDLES: usize = 100;

/// Something to take hold of: a figure by its place among the starts, or a part of a feature.
#[derive(Clone, Copy, PartialEq, Hash)]
enum Grip {
    Figure(usize),
    Shape(usize),
    Corner(usize),
    Knob(usize),
    /// One of a line's or a polygon's points.
    Vertex(usize, usize),
}

fn feature(scenario: &ScenarioDraft, at: usize) -> Option<&Feature> {
    scenario.map.as_ref()?.features.get(at)
}

impl Grip {
    fn handles(scenario: &ScenarioDraft, at: usize) -> Vec<Grip> {
        match feature(scenario, at).map_or(0, |it| it.shape.points().len()) {
            0 => vec![Grip::Corner(at), Grip::Knob(at)],
            points => (0..points.min(MOST_HANDLES)).map(|point| Grip::Vertex(at, point)).collect(),
        }
    }

    fn point(self, scenario: &ScenarioDraft) -> Option<Point> {
        let half = |at| {
            feature(scenario, at).map(|it| it.shape.frame()).map(|it| (it, it.size().map(|side| side.get() / 2.0)))
        };
        match self {
            Grip::Figure(at) => Some(scenario.starts().get(at)?.1),
            Grip::Shape(at) => Some(feature(scenario, at)?.centre()),
            Grip::Vertex(at, point) => feature(scenario, at)?.shape.points().get(point).copied(),
            Grip::Corner(at) => half(at).map(|(frame, half)| frame.point(half)),
            Grip::Knob(at) => half(at).map(|(frame, [_, half])| frame.point([0.0, -half - STALK])),
        }
    }

    /// Places go by the half inch, and turns by five degrees.
    fn put(self, scenario: &mut ScenarioDraft, to: Point) {
        let [x, y] = [to.x(), to.y()].map(|at| (at.get() * 2.0).round() / 2.0);
        match self {
            Grip::Figure(at) => scenario.put_figure(at, Point::new(x, y)),
            Grip::Shape(at) => scenario.put_feature(at, Point::new(x, y)),
            Grip::Vertex(at, point) => scenario.put_corner(at, point, Point::new(x, y)),
            Grip::Corner(at) => scenario.stretch_feature(at, to),
            Grip::Knob(at) => {
                let centre = Grip::Shape(at).point(scenario).unwrap_or(to);
                let degrees = (to.x().get() - centre.x().get()).atan2(centre.y().get() - to.y().get()).to_degrees();
                Number::Degrees.set(scenario, Part::Map.entry(at), (degrees / 5.0).round() as i32 * 5);
            }
        }
    }

    /// By an arrow key.
    fn nudge(self, scenario: &mut ScenarioDraft, [east, south]: [f64; 2]) -> Option<()> {
        match self {
            Grip::Knob(at) => {
                let degrees = (i32::from(feature(scenario, at)?.shape.frame().turn) + 15 * (east + south) as i32) % 360;
                Number::Degrees.set(scenario, Part::Map.entry(at), degrees);
            }
            _ => self.put(scenario, self.point(scenario)?.shifted([east, south])),
        }
        Some(())
    }
}

#[derive(Clone, Copy)]
struct Drawing {
    editor: Editor,
    surface: Surface,
    /// What is being dragged, and where to.
    held: RwSignal<Option<(Grip, Point)>>,
    /// One that has been tapped, and waits for a tap on the ground.
    figure: RwSignal<Option<usize>>,
    /// The scenario as it would be if that were put down.
    shown: Memo<ScenarioDraft>,
    tokens: Memo<Vec<Token>>,
}

impl Drawing {
    fn chosen(self) -> Option<usize> {
        self.editor.open_entry(Part::Map).map(|entry| entry.at)
    }

    fn grip_at(self, spot: Spot) -> Option<Grip> {
        let (point, scale, scenario) = (self.surface.now().point(spot), self.surface.now().scale(), self.shown.read());
        let map = scenario.map.as_ref()?;
        let handles = self.chosen().into_iter().flat_map(|at| Grip::handles(&scenario, at));
        let handles = handles.filter_map(|grip| Some((grip, map.within(grip.point(&scenario)?))));
        let tokens = self.tokens.get().into_iter().enumerate().map(|(at, token)| (Grip::Figure(at), token.at));
        let nearest = handles.chain(tokens).map(|(grip, at)| (grip, at.distance(point))).min_by_key(|near| near.1);
        // A wall is thinner than a finger.
        let shape = map
            .features
            .iter()
            .rposition(|feature| feature.shape.is_within(point, TOUCH / scale / 2.0))
            .map(Grip::Shape);
        nearest.filter(|near| near.1.get() * scale <= TOUCH).map(|near| near.0).or(shape)
    }

    fn dragged(self, grip: Grip, way: [Spot; 2]) -> Option<(Grip, Point)> {
        Some((grip, self.surface.dragged(self.editor.with(|scenario| grip.point(scenario))?, way)))
    }

    fn choose(self, grip: Grip) {
        match grip {
            Grip::Figure(at) => self.figure.update(|chosen| *chosen = Some(at).filter(|_| *chosen != Some(at))),
            Grip::Shape(at) | Grip::Corner(at) | Grip::Knob(at) | Grip::Vertex(at, _) => {
                self.editor.open(Part::Map.entry(at))
            }
        }
    }

    fn put_down(self, (grip, to): (Grip, Point)) {
        self.figure.set(None);
        self.editor.change(|scenario| grip.put(scenario, to));
        if let Grip::Shape(_) = grip {
            self.choose(grip);
        }
    }

    fn take(self, step: Step<Grip>) {
        self.held.set(if let Step::Hover(grip, way) = step { self.dragged(grip, way) } else { None });
        match (step, self.figure.get()) {
            (Step::Drop(grip, way), _) if let Some(dropped) = self.dragged(grip, way) => self.put_down(dropped),
            (Step::Tap(Some(grip @ Grip::Figure(_)), _), _) | (Step::Tap(Some(grip), _), None) => self.choose(grip),
            (Step::Tap(_, spot), Some(figure)) => self.put_down((Grip::Figure(figure), self.surface.now().point(spot))),
            _ => {}
        }
    }
}

#[component]
pub fn Canvas() -> impl IntoView {
    let (editor, held) = (editor(), RwSignal::new(None::<(Grip, Point)>));
    let shown = Memo::new(move |_| {
        let mut scenario = editor.with(ScenarioDraft::clone);
        if let Some((grip, to)) = held.get() {
            grip.put(&mut scenario, to);
        }
        scenario
    });
    let map = Memo::new(move |_| shown.read().map.clone().unwrap_or_else(Map::blank));
    let (surface, figure) = (Surface::new(move || map.read().size(), editor.key("zoom"), false), RwSignal::new(None));
    let tokens = Memo::new(move |_| Token::uncrowded(Token::starting(&shown.read()), surface.token.get()));
    let drawing = Drawing { editor, surface, held, figure, shown, tokens };
    let figures = move || (0..tokens.read().len()).map(Grip::Figure);
    let handles = move || {
        let all = |at| [vec![Grip::Shape(at)], editor.with(|scenario| Grip::handles(scenario, at))].concat();
        drawing.chosen().map(all).unwrap_or_default()
    };
    let advice = move || match figure.get().and_then(|at| tokens.get().into_iter().nth(at)) {
        Some(token) => tr!("Tap where {name} starts.", name = token.name),
        None => tr!("Drag a shape or a figure. The square handle sizes, and the round one turns."),
    };
    let run = untrack(|| editor.with(|scenario| scenario.runs(1)));
    view! {
        <div class="board">
            <MapWindow
                surface=drawing.surface
                piece_at=move |spot| drawing.grip_at(spot)
                on_step=move |step| drawing.take(step)
            >
                <Plan map run>
                    <div class="layer marks" inner_html=move || chosen_outline(&map.read(), drawing.chosen())></div>
                    <Each of=handles let:grip><Gripped drawing grip /></Each>
                    <Each of=figures let:grip><Gripped drawing grip /></Each>
                </Plan>
            </MapWindow>
            <div class="row map-tools"><p class="hint">{advice}</p><ZoomButtons surface=drawing.surface /></div>
        </div>
    }
}

#[component]
fn Gripped(drawing: Drawing, grip: Grip) -> impl IntoView {
    let token = Memo::new(move |_| {
        let (class, name) = match grip {
            Grip::Figure(at) => return drawing.tokens.read().get(at).cloned().unwrap_or_default(),
            Grip::Shape(_) => ("piece", tr!("Move the shape, with the arrow keys")),
            Grip::Corner(_) => ("piece grip", tr!("Size the shape, with the arrow keys")),
            Grip::Vertex(_, at) => ("piece grip", tr!("Move corner {number}, with the arrow keys", number = at + 1)),
            Grip::Knob(_) => ("piece grip knob", tr!("Turn the shape, with the arrow keys")),
        };
        let at = drawing.shown.with(|scenario| Some(scenario.map.as_ref()?.within(grip.point(scenario)?)));
        Token { at: at.unwrap_or_default(), class: class.into(), name, ..Token::default() }
    });
    let nudge = Callback::new(move |way| drawing.editor.change(|scenario| _ = grip.nudge(scenario, way)));
    let is_chosen = move || drawing.figure.get().map(Grip::Figure) == Some(grip);
    view! { <Movable surface=drawing.surface token is_chosen nudge /> }
}
