//! The map to play on. It turns fingers and keys into taps and drags, and the selection says what those mean.

use super::gesture::{Spot, Step};
use super::marks;
use super::plan::{Plan, label, label_place};
use super::replay::Replay;
use super::spread::Named;
use super::surface::{MapWindow, Surface};
use super::tokens::{self, Place, Token, coordinates, disc, name_class, place_of};
use super::viewport::TOUCH;
use crate::app::browser::page;
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::table::summary::umpires_look;
use crate::app::skirmish::table::tiles::{Chosen, Role};
use crate::app::skirmish::tablet::{Tablet, tablet};
use crate::app::skirmish::{Skirmish, open_game, view, words};
use crate::app::state::draft::Draft;
use crate::app::state::open_game::Playable;
use crate::app::state::settings;
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, each};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use one_sitting::log::Log;
use one_sitting::skirmish::views::{Happening, Outlook, Prospects, pointed_at, unveiled};
use one_sitting::skirmish::{Activity, FigureId, Game, Intent, Map, Piece, Point, Refusal, Selection};
use one_sitting::tr;

#[derive(Clone, Copy)]
pub struct Board {
    game: Skirmish,
    selection: Draft<Selection>,
    tablet: Tablet,
    map: Memo<Map>,
    pub surface: Surface,
    /// Where the tokens are drawn.
    pub places: ReadSignal<Vec<Place>>,
    /// A piece in the hand, and where it is being taken.
    held: RwSignal<Option<(Piece, Point)>>,
}

impl Board {
    pub fn open() -> Self {
        let game = open_game();
        let shown =
            move |map: &Map| if game.state().has_umpire() { map.clone() } else { map.without_secrets_or_starts() };
        let map = Memo::new(move |_| game.state().map().map_or_else(Map::blank, shown));
        let surface = Surface::new(move || map.read().size(), game.key("zoom"), true);
        let figures: ReadSignal<Vec<_>> = view::part(|view| {
            view.figures.iter().filter(|it| !it.is_removed).filter_map(|it| tokens::standing(&it.view)).collect()
        });
        let places = tokens::places(surface, move || figures.get());
        Board { game, selection: selection(), tablet: tablet(), map, surface, places, held: RwSignal::new(None) }
    }

    /// Reactive.
    pub fn is_dragging(self) -> bool {
        self.held.read().is_some()
    }

    fn piece_at(self, spot: Spot) -> Option<Piece> {
        let viewport = self.surface.now();
        let (point, reach) = (viewport.point(spot), (TOUCH / viewport.scale()).max(viewport.token().get() / 2.0));
        let tokens = self.places.get().into_iter().map(|it| (it.at.distance(point), Piece::Figure(it.id)));
        let token = tokens.min_by_key(|near| near.0).filter(|near| near.0.get() <= reach).map(|near| near.1);
        token.or_else(|| {
            self.game.state().loose_features().filter(|it| it.1.holds(point)).last().map(|it| Piece::Feature(it.0))
        })
    }

    fn dragged(self, piece: Piece, way: [Spot; 2]) -> Option<(Piece, Point)> {
        let drawn = if let Piece::Figure(id) = piece { place_of(&self.places.read(), id) } else { None };
        let drawn = drawn.map(|place| place.at);
        Some((piece, self.surface.dragged(drawn.or_else(|| self.game.state().position(piece))?, way)))
    }

    fn put_down(self, (piece, to): (Piece, Point)) {
        let (game, action) = (self.game.state(), self.selection.get().put_down(&self.game.state(), piece, to));
        match (piece, self.game.with_log(|log| log.check(&action))) {
            (Piece::Figure(id), Err(_)) if self.game.is_free() => {
                self.selection.update(|it| it.keep_refused(&game, id, to))
            }
            _ => self.game.play(action),
        }
    }

    /// Of the piece in the hand, or else of the spot that has been tapped. Reactive.
    fn outlook(self) -> Option<Result<Outlook, Refusal>> {
        let (game, selection) = (self.game.state(), self.selection.get());
        let held = self.held.get().map(|(piece, to)| selection.put_down(&game, piece, to));
        Some(Outlook::of(&game, &held.or_else(|| selection.going(&game))?, settings::units()))
    }

    fn tap(self, on: Option<Piece>, spot: Option<Spot>) {
        let (game, viewport, mut selection) = (self.game.state(), self.surface.now(), self.selection.get());
        let is_near = |at: Point, spot: Spot| at.distance(viewport.point(spot)).get() * viewport.scale() <= TOUCH;
        let is_again = selection.spot.zip(spot).is_some_and(|(last, spot)| is_near(last, spot));
        let wants_ground =
            is_again || matches!(selection.intent(&game), Intent::Placing(_) | Intent::Form(_, Activity::Throw));
        let mut action = None;
        match (on, spot.filter(|_| wants_ground || !matches!(on, Some(Piece::Figure(_))))) {
            (Some(piece @ Piece::Feature(_)), spot)
                if spot.is_none() || selection.actor(&game).is_none() && !wants_ground =>
            {
                selection = Selection { placing: Some(piece), ..Selection::default() };
            }
            (_, Some(spot)) => action = selection.tap_ground(&game, viewport.point(spot), is_again),
            (Some(Piece::Figure(id)), None) => selection.tap_token(&game, id),
            _ => {}
        }
        match action {
            Some(action) => self.game.play(action),
            None => self.selection.try_set(selection),
        }
    }

    fn take(self, step: Step<Piece>) {
        if !matches!(step, Step::Hover(..)) && self.held.read_untracked().is_some() {
            self.held.set(None);
        }
        match step {
            Step::Tap(..) if self.tablet.is_moving() => self.tablet.hurry(),
            Step::Hover(piece, _) | Step::Drop(piece, _)
                if !self.selection.get().may_drag(&self.game.state(), piece) => {}
            Step::Tap(on, spot) if self.game.is_free() => self.tap(on, Some(spot)),
            Step::Hover(piece, way) => self.held.set(self.dragged(piece, way)),
            Step::Drop(piece, way) if let Some(dropped) = self.dragged(piece, way) => self.put_down(dropped),
            _ => {}
        }
    }

    /// The arrows carry a piece an inch at a time, and Escape puts it back.
    fn key(self, piece: Piece, event: KeyboardEvent) {
        if event.key() == "Escape" {
            return self.take(Step::LetGo);
        }
        let Some(way) = self.surface.arrow(&event).filter(|_| self.selection.get().may_drag(&self.game.state(), piece))
        else {
            return;
        };
        let from = self.held.get().map(|held| held.1).or(self.game.state().position(piece));
        self.held.set(from.map(|from| (piece, self.map.read().within(from.shifted(way)))));
        page::announce(&words_of(self.outlook().as_ref()));
    }

    /// From the keyboard or a screen reader. A finger's tap is the map's own.
    fn press(self, piece: Piece) {
        match self.held.try_update(Option::take).flatten() {
            Some(held) => self.put_down(held),
            None if self.game.is_free() => self.tap(Some(piece), None),
            None => {}
        }
    }
}

fn words_of(outlook: Option<&Result<Outlook, Refusal>>) -> String {
    outlook.map(|it| it.as_ref().map_or_else(Game::refusal, |it| it.words.clone())).unwrap_or_default()
}

/// What Undo lays bare has been seen already.
fn happening(log: &Log<Game>) -> Happening {
    let latest = log.events().next_back().filter(|_| log.undone().is_none());
    latest.map(|report| Happening::of(log.state(), report)).unwrap_or_default()
}

#[component]
pub fn MapBoard(board: Board, chosen: ReadSignal<Chosen>) -> impl IntoView {
    let Board { game, selection, map, surface, .. } = board;
    let (size, token) = (Signal::derive(move || map.read().size()), surface.token);
    let in_hand = watched(move || board.held.get().map(|held| held.0));
    let movers = watched(move || match in_hand.get() {
        _ if selection.get().placing.is_some() => Vec::new(),
        Some(Piece::Figure(id)) if !chosen.read().actors.contains(&id) => vec![id],
        _ => chosen.read().actors.clone(),
    });
    let is_throwing = watched(move || selection.get().tab == Some(Activity::Throw));
    // These are costly, so none is `watched`: they are worked out once, when all of a tap's changes have been made.
    let prospects = Memo::new(move |_| match board.tablet.is_moving() {
        true => Prospects::default(),
        false => Prospects::of(&game.state(), &movers.read()),
    });
    let is_not_a_shot = watched(move || matches!(selection.get().tab, Some(Activity::Throw | Activity::Idea)));
    let chances = Memo::new(move |_| if is_not_a_shot.get() { Vec::new() } else { prospects.read().chances.clone() });
    let measures = move || {
        let (game, Chosen { actors, targets }) = (game.state(), chosen.get());
        let thrower = actors.first().and_then(|&id| game.position(Piece::Figure(id))).filter(|_| is_throwing.get());
        match (game.thrown(), thrower) {
            (Some(throw), _) => marks::grenade(throw),
            (_, Some(at)) => marks::ring("throw", at, words::run(&game)),
            _ if targets.is_empty() || in_hand.get().is_some() => marks::reach(&prospects.read()),
            _ => marks::lines_of_fire(&game, &actors, &targets),
        }
    };
    let outlook = Memo::new(move |_| board.outlook());
    let way = move || match (&*outlook.read(), board.held.get().map(|held| held.1).or(selection.get().spot)) {
        (Some(Ok(outlook)), _) => marks::outlook(&game.state(), outlook, token.get()),
        (None, Some(at)) => marks::ring("ghost", at, (token.get().get() / 2.0).into()),
        (Some(Err(_)), Some(at)) => marks::ring("ghost refused", at, (token.get().get() / 2.0).into()),
        _ => String::new(),
    };
    let deeds = Memo::new(move |_| prospects.read().deeds.clone());
    let deed_labels = move || {
        let deeds = deeds.get();
        each(deeds.iter().enumerate(), |(at, (place, name))| {
            let ((point, lines), before) =
                (label_place(place), deeds[..at].iter().filter(|other| other.0 == *place).count());
            label(size.get(), (point, lines + 1.0 + before as f64), "deed", words::distances(name))
        })
    };
    let pointers =
        move || pointed_at(&game.state()).into_iter().map(|at| marks::ring("pointed", at, token.get())).collect();
    let figures = watched(move || board.places.read().iter().map(|place| place.id).collect::<Vec<_>>());
    let loose = watched(move || game.state().loose_features().map(|(index, _)| index).collect::<Vec<_>>());
    let advice =
        Memo::new(move |_| if in_hand.get().is_some() { words_of(outlook.read().as_ref()) } else { String::new() });
    let show_mover = move |movers: &Vec<FigureId>| {
        movers.first().and_then(|&id| place_of(&board.places.read(), id)).inspect(|place| surface.show(place.at));
    };
    let on_step = move |step| board.take(step);
    Effect::watch(move || movers.get(), move |movers, _, _| show_mover(movers), false);
    view! {
        <MapWindow surface piece_at=move |spot| board.piece_at(spot) on_step is_guarded=true>
            <Plan map run=words::run(&game.state())>
                {marks::layer(size, measures)}
                {marks::veil(size, move || game.with_log(|log| (!log.state().has_umpire()).then(|| unveiled(log))?))}
                <svg class="layer labels" aria-hidden="true">{deed_labels}</svg>
                <Each of=move || loose.get() let:index><LooseFeature board index /></Each>
                <Each of=move || figures.get() let:id><FigureToken board chosen chances id /></Each>
                {marks::layer(size, pointers)}
                <div class="layer in-hand">{marks::layer(size, way)}</div>
                <Replay happening=watched(move || game.with_log(happening)) size />
            </Plan>
        </MapWindow>
        <p class="outlook">{advice}</p>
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
    let (x, y) = coordinates(move || at.get());
    let put_back =
        move |_| _ = board.held.try_maybe_update(|held| (held.take_if(|held| held.0 == piece).is_some(), ()));
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-pressed=move || if is_on.get() { "true" } else { "false" }
            data-figure=if let Piece::Figure(id) = piece { Some(id.0) } else { None }
            style:--x=x
            style:--y=y
            on:keydown=move |event| board.key(piece, event)
            on:click=move |_: MouseEvent| board.press(piece)
            on:focus=move |_| board.surface.show(at.get_untracked())
            on:blur=put_back
        >
            {children.map(|children| children())}
        </button>
    }
}

#[component]
fn FigureToken(
    board: Board,
    chosen: ReadSignal<Chosen>,
    chances: Memo<Vec<(FigureId, u32)>>,
    id: FigureId,
) -> impl IntoView {
    let figure = view::figure(id);
    let token = watched(move || Token::of(&figure.read().view, &umpires_look(&figure.read())).unwrap_or_default());
    let role = Role::of(figure, chosen);
    let place = watched(move || place_of(&board.places.read(), id).map(|it| (it.at, it.named)).unwrap_or_default());
    let chance = Memo::new(move |_| chances.read().iter().find(|it| it.0 == id).map(|it| it.1));
    let class = move || {
        // The chance of hitting it stands where such a name would.
        let named = if place.get().1 == Named::Over && chance.get().is_some() { Named::Nowhere } else { place.get().1 };
        format!("{} {}{}", token.read().class, role.get().class(), name_class(named))
    };
    let chance = move || chance.get().map(|chance| tr!("{chance}%", chance)).unwrap_or_default();
    view! {
        <Handle
            board
            piece=Piece::Figure(id)
            class
            name=move || words::facts([token.read().name.clone(), chance(), role.get().word()])
            at=move || place.get().0
            is_on=move || role.get().is_chosen()
        >
            {move || disc(&token.read())}
            <svg class="disc" viewBox="-12 -12 24 24" aria-hidden="true">
                <text class="chance" y="-20">{chance}</text>
            </svg>
        </Handle>
    }
}

#[component]
fn LooseFeature(board: Board, index: u16) -> impl IntoView {
    let (piece, feature) = (Piece::Feature(index), move || board.map.read().feature(index).cloned());
    view! {
        <Handle
            board
            piece
            class="piece moving".to_owned()
            name=feature().as_ref().map(words::moving).unwrap_or_default()
            at=move || feature().map(|it| it.centre()).unwrap_or_default()
            is_on=move || board.selection.get().placing == Some(piece)
        />
    }
}
