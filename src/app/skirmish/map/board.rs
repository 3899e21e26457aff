//! The map to play on. A drag, a tap and a tap, and the arrow keys all end in the same call.

use super::gesture::{Spot, Step};
use super::marks;
use super::plan::Plan;
use super::surface::{MapWindow, Surface, TOUCH, ZoomButtons, arrow};
use super::tokens::{Token, coordinates, disc};
use crate::app::browser::{focus, page};
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::table::summary::umpires_look;
use crate::app::skirmish::table::tiles::{Chosen, Role};
use crate::app::skirmish::{Skirmish, open_game, view, words};
use crate::app::state::draft::Draft;
use crate::app::state::open_game::Playable;
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, Toggle};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, FigureId, Flag, Gait, Game, Piece};
use one_sitting::skirmish::{Activity, Selection};
use one_sitting::skirmish::{Map, Point};
use one_sitting::tr;

#[derive(Clone, Copy)]
struct Board {
    game: Skirmish,
    selection: Draft<Selection>,
    is_placing: Draft<bool>,
    /// A piece in the hand, and where it is being taken.
    held: RwSignal<Option<(Piece, Point)>>,
    /// One that has been tapped, and waits for a tap on the ground.
    feature: RwSignal<Option<u16>>,
    surface: Surface,
}

/// Where a held piece would end, by which way, and what that would be.
#[derive(Clone, PartialEq)]
struct Outlook {
    end: Point,
    way: Vec<Point>,
    words: String,
}

impl Board {
    fn piece_at(self, spot: Spot) -> Option<Piece> {
        let (game, (point, scale)) = (self.game.state(), self.surface.measure(spot)?);
        let tokens = game.figures().filter(|figure| !figure.is(Flag::Removed)).map(|figure| Piece::Figure(figure.id));
        let distances = tokens.filter_map(|piece| Some((game.position(piece)?.distance(point), piece)));
        let token = distances.min_by_key(|near| near.0).filter(|near| near.0.get() * scale <= TOUCH).map(|near| near.1);
        let feature = game.map()?.features.iter().rposition(|feature| feature.moves && feature.holds(point));
        token.or(feature.map(|at| Piece::Feature(at as u16)))
    }

    fn dragged(self, piece: Piece, way: [Spot; 2]) -> Option<(Piece, Point)> {
        Some((piece, self.game.state().position(piece)?.shifted(self.surface.inches(way)?)))
    }

    fn action(self, piece: Piece, to: Point) -> Action {
        let chosen = self.selection.get();
        match piece {
            Piece::Figure(id) if chosen.actor == Some(id) && chosen.tab == Some(Activity::Throw) => {
                Action::ThrowAt { figure: id, at: to, item: chosen.grenade(&self.game.state()) }
            }
            Piece::Figure(id) if !self.is_placing.get() => Action::MoveTo { figure: id, to },
            _ => Action::Place { piece, at: to },
        }
    }

    fn put_down(self, piece: Piece, to: Point) {
        self.feature.set(None);
        self.game.play(self.action(piece, to));
    }

    fn outlook(self, (piece, to): (Piece, Point)) -> Option<Outlook> {
        let game = self.game.state();
        let (action, from) = (self.action(piece, to), game.position(piece)?);
        let stride = if let Action::MoveTo { figure: id, .. } = action { Some(game.stride(id, to)) } else { None };
        let stride = match stride.transpose() {
            Ok(stride) => stride,
            Err(refusal) => return Some(Outlook { end: to, way: Vec::new(), words: Game::refusal(&refusal) }),
        };
        let end = match action {
            Action::ThrowAt { figure: id, .. } => game.aim(id, to)?,
            _ => stride.as_ref().map_or(game.map()?.within(to), |stride| stride.end),
        };
        let way = stride.as_ref().map_or(Vec::new(), |stride| [&[from], &stride.turns[..], &[end]].concat());
        let legs = way.array_windows().map(|[from, to]| from.distance(*to).get());
        // To the half inch, since words that change on every frame of a drag slow it.
        let far = words::short_length(((legs.sum::<f64>().max(from.distance(end).get()) * 2.0).round() / 2.0).into());
        let words = match (&action, stride.map(|stride| stride.gait)) {
            (Action::ThrowAt { .. }, _) => tr!("Throw {far}", far),
            (_, None) => tr!("Place, {far} away", far),
            (_, Some(Gait::Walk)) => tr!("Walk {far}", far),
            _ if game.preview(&action).is_ok_and(|rolls| !rolls.is_empty()) => {
                tr!("Run {far} again, on a Fitness roll", far)
            }
            _ => tr!("Run {far}", far),
        };
        Some(Outlook { end, way, words })
    }

    fn tap(self, on: Option<Piece>, at: Option<Point>) {
        let actor = self.selection.get().actor(&self.game.state()).map(|actor| Piece::Figure(actor.id));
        match (on, actor.or(self.feature.get().map(Piece::Feature)).zip(at)) {
            (Some(Piece::Figure(id)), _) if self.selection.get().tab != Some(Activity::Throw) || on == actor => {
                self.feature.set(None);
                self.selection.update(|selection| selection.tap(&self.game.state(), id));
            }
            (_, Some((piece, at))) if on != Some(piece) => self.put_down(piece, at),
            (Some(Piece::Feature(at)), _) => {
                self.feature.update(|chosen| *chosen = Some(at).filter(|_| *chosen != Some(at)))
            }
            _ => {}
        }
    }

    fn take(self, step: Step<Piece>) {
        if !matches!(step, Step::Hover(..)) && self.held.read_untracked().is_some() {
            self.held.set(None);
        }
        match step {
            Step::Tap(on, spot) if self.game.is_free() => {
                self.tap(on, self.surface.measure(spot).map(|(point, _)| point))
            }
            Step::Hover(piece, way) => self.held.set(self.dragged(piece, way)),
            Step::Drop(piece, way) if let Some((piece, to)) = self.dragged(piece, way) => self.put_down(piece, to),
            _ => {}
        }
    }

    /// The arrows carry a piece an inch at a time, and Escape puts it back.
    fn key(self, piece: Piece, event: KeyboardEvent) {
        if event.key() == "Escape" {
            return self.take(Step::LetGo);
        }
        let Some(way) = arrow(&event) else { return };
        let from = self.held.get().and_then(|held| self.outlook(held)).map(|it| it.end);
        self.held.set(from.or(self.game.state().position(piece)).map(|from| (piece, from.shifted(way))));
        page::announce(&self.held.get().and_then(|held| self.outlook(held)).map(|it| it.words).unwrap_or_default());
    }

    /// From the keyboard or a screen reader. A finger's tap is the map's own.
    fn press(self, piece: Piece) {
        match self.held.try_update(Option::take).flatten() {
            Some((piece, to)) => self.put_down(piece, to),
            None if self.game.is_free() => self.tap(Some(piece), None),
            None => {}
        }
    }
}

#[component]
pub fn MapBoard(chosen: ReadSignal<Chosen>) -> impl IntoView {
    let game = open_game();
    let map = Memo::new(move |_| game.state().map().cloned().unwrap_or_else(Map::blank));
    let board = Board {
        game,
        selection: selection(),
        is_placing: Draft::open(game.key("placing")),
        held: RwSignal::new(None),
        feature: RwSignal::new(None),
        surface: Surface::new(map),
    };
    let outlook = Memo::new(move |_| board.outlook(board.held.get()?));
    let mover = Memo::new(move |_| match board.held.get() {
        Some((Piece::Figure(id), _)) => Some(id),
        _ => chosen.read().actors.first().copied().filter(|_| chosen.read().targets.is_empty()),
    });
    let measures = move || {
        let (game, Chosen { actors, targets }) = (game.state(), chosen.get());
        let reach = mover.get().filter(|_| !board.is_placing.get()).map(|id| marks::reach(&game, id));
        let grenade = game.thrown().map(marks::grenade).unwrap_or_default();
        grenade + &reach.unwrap_or_default() + &marks::lines_of_fire(&game, &actors, &targets)
    };
    // A straight way needs no drawing, and a drag is quicker without it.
    let way = move || marks::way(outlook.read().as_ref().map(|it| &it.way[..]).filter(|way| way.len() > 2));
    let figures: ReadSignal<Vec<_>> =
        view::part(|view| view.figures.iter().filter(|it| !it.is_removed).map(|it| it.view.id).collect());
    let moving = move || map.read().moving().map(|(index, _)| index).collect::<Vec<_>>();
    let (x, y) = coordinates(move || outlook.read().as_ref().map(|it| it.end).unwrap_or_default());
    view! {
        <div class="board">
            <MapWindow
                surface=board.surface
                piece_at=move |spot| board.piece_at(spot)
                on_step=move |step| board.take(step)
            >
                <Plan map run=words::run(&game.state())>
                    {marks::layer(Signal::derive(move || map.read().size()), measures)}
                    {marks::layer(Signal::derive(move || map.read().size()), way)}
                    <Each of=moving let:index><MovingFeature board map index /></Each>
                    <Each of=move || figures.get() let:id><FigureToken board chosen id /></Each>
                    <span class="ghost" hidden=move || outlook.read().is_none() style:--x=x style:--y=y></span>
                </Plan>
            </MapWindow>
            <Tools board outlook />
        </div>
    }
}

#[component]
fn Tools(board: Board, outlook: Memo<Option<Outlook>>) -> impl IntoView {
    let advice = move || match (outlook.get(), board.feature.get()) {
        (Some(outlook), _) => outlook.words,
        (None, Some(_)) => tr!("Tap where it goes."),
        (None, None) => tr!("Drag to move, or tap and then tap the ground."),
    };
    view! {
        <div class="row map-tools">
            <p class="hint">{advice}</p>
            <Toggle is_on=move || board.is_placing.get() on_tap=move || board.is_placing.flip()>
                {tr!("Just place")}
            </Toggle>
            <ZoomButtons surface=board.surface />
        </div>
    }
}

/// A piece's button, for the keyboard and for screen readers.
#[component]
fn Handle(
    board: Board,
    piece: Piece,
    #[prop(into)] class: Signal<String>,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] at: Signal<Point>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let ((x, y), button) = (coordinates(move || at.get()), NodeRef::<leptos::html::Button>::new());
    let is_on = watched(move || is_on.get());
    Effect::new(move || {
        if let Some(button) = button.get().filter(|_| is_on.get()) {
            focus::bring_into_view(button.into());
        }
    });
    view! {
        <button
            type="button"
            node_ref=button
            class=class
            aria-label=name
            aria-pressed=move || if is_on.get() { "true" } else { "false" }
            style:--x=x
            style:--y=y
            on:keydown=move |event| board.key(piece, event)
            on:click=move |_: MouseEvent| board.press(piece)
            on:blur=move |_| _ = board.held.try_update(|held| held.take_if(|held| held.0 == piece))
        >
            {children.map(|children| children())}
        </button>
    }
}

#[component]
fn FigureToken(board: Board, chosen: ReadSignal<Chosen>, id: FigureId) -> impl IntoView {
    let figure = view::figure(id);
    let token = watched(move || Token::of(&figure.read().view, &umpires_look(&figure.read())).unwrap_or_default());
    let role = Role::of(figure, chosen);
    view! {
        <Handle
            board
            piece=Piece::Figure(id)
            class=move || format!("{} {}", token.read().class, role.get().class())
            name=move || words::facts([token.read().name.clone(), role.get().word()])
            at=move || token.read().at
            is_on=move || role.get().is_chosen()
        >
            {move || disc(&token.read())}
        </Handle>
    }
}

#[component]
fn MovingFeature(board: Board, map: Memo<Map>, index: u16) -> impl IntoView {
    let feature = move || map.read().feature(index).cloned();
    view! {
        <Handle
            board
            piece=Piece::Feature(index)
            class="piece moving".to_owned()
            name=tr!("Move {thing}", thing = feature().map(|it| it.label.to_owned()).unwrap_or_default())
            at=move || feature().map(|it| it.centre()).unwrap_or_default()
            is_on=move || board.feature.get() == Some(index)
        />
    }
}
