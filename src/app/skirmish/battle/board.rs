//! A dealt battle's map. Its figures and marked places move by a drag, a tap and a tap, or the arrow keys.

use super::Dealer;
use crate::app::skirmish::map::gesture::{Spot, Step};
use crate::app::skirmish::map::plan::Plan;
use crate::app::skirmish::map::surface::{MapWindow, Surface, ZoomButtons};
use crate::app::skirmish::map::tokens::{Movable, Token};
use crate::app::skirmish::map::viewport::TOUCH;
use crate::app::state::draft::Key;
use crate::app::widgets::{Each, Switch};
use leptos::prelude::*;
use one_sitting::skirmish::battle::{Dealt, Pin, Site};
use one_sitting::skirmish::scenario::{Entry, Part};
use one_sitting::skirmish::{Inches, Map, Point};
use one_sitting::tr;

/// Whoever deals may be a player, so those who come later are not shown.
fn pins(Dealt { scenario, places, .. }: &Dealt, width: Inches) -> Vec<(Pin, Token)> {
    let place = |(pin, label, at): &(Pin, String, Point)| {
        (*pin, Token { at: *at, class: "piece grip knob".into(), name: label.clone(), face: None })
    };
    let is_seen = |entry: Entry| entry.part == Part::Characters || !scenario.enemies[entry.at].hidden;
    let figures = Token::starting(scenario).into_iter().zip(scenario.starts()).enumerate();
    let figures = figures.filter(|(_, (_, start))| is_seen(start.0)).map(|(at, (token, _))| (Pin::Figure(at), token));
    let (pins, tokens): (Vec<_>, Vec<_>) = places.iter().map(place).chain(figures).unzip();
    pins.into_iter().zip(Token::uncrowded(tokens, width)).collect()
}

#[component]
pub fn Board(dealer: Dealer) -> impl IntoView {
    let map = Memo::new(move |_| match (&*dealer.dealt.read(), &dealer.battle.read().site) {
        (Ok(dealt), _) if let Some(map) = &dealt.scenario.map => map.without_secrets_or_starts(),
        (_, Site::Given(map)) => map.clone(),
        _ => Map::blank(),
    });
    let surface = Surface::new(move || map.read().size(), Key::new("battle:zoom"), false);
    let tokens =
        Memo::new(move |_| dealer.dealt.read().as_ref().map(|it| pins(it, surface.token.get())).unwrap_or_default());
    let token = move |pin: Pin| tokens.get().into_iter().find(|it| it.0 == pin).unwrap_or((pin, Token::default())).1;
    let (held, chosen) = (RwSignal::new(None::<(Pin, Point)>), RwSignal::new(None::<Pin>));
    let put = move |pin: Pin, at: Point| {
        chosen.set(None);
        dealer.put(pin, map.with(|map| map.within(at)));
    };
    let pin_at = move |spot: Spot| {
        let (point, scale) = (surface.now().point(spot), surface.now().scale());
        let nearest = tokens.read().iter().map(|it| (it.0, it.1.at.distance(point))).min_by_key(|it| it.1);
        nearest.filter(|it| it.1.get() * scale <= TOUCH).map(|it| it.0)
    };
    let take = move |step: Step<Pin>| {
        let dragged = |pin: Pin, way: [Spot; 2]| surface.dragged(token(pin).at, way);
        held.set(if let Step::Hover(pin, way) = step { Some((pin, dragged(pin, way))) } else { None });
        match (step, chosen.get()) {
            (Step::Drop(pin, way), _) => put(pin, dragged(pin, way)),
            (Step::Tap(Some(pin), _), before) => chosen.set(Some(pin).filter(|_| before != Some(pin))),
            (Step::Tap(None, spot), Some(pin)) => put(pin, surface.now().point(spot)),
            _ => {}
        }
    };
    let handle = move |pin: Pin| {
        let shown = Memo::new(move |_| match held.get().filter(|held| held.0 == pin) {
            Some((_, at)) => Token { at, ..token(pin) },
            None => token(pin),
        });
        let nudge = Callback::new(move |way| put(pin, token(pin).at.shifted(way)));
        view! { <Movable surface token=shown is_chosen=move || chosen.get() == Some(pin) nudge /> }
    };
    let run = move || dealer.dealt.read().as_ref().map_or(Inches::from(8), |it| it.scenario.runs(1));
    view! {
        <div class="board">
            <MapWindow surface piece_at=pin_at on_step=take>
                <Switch on=run let:run>
                    <Plan map run><Each of=move || tokens.get().into_iter().map(|it| it.0) children=handle /></Plan>
                </Switch>
            </MapWindow>
            <div class="row map-tools">
                <p class="hint">{tr!("Drag a figure or a ring to move it.")}</p>
                <ZoomButtons surface />
            </div>
        </div>
    }
}
