//! Miniatures or the screen, and the ground for a game that has no map of its own.

use crate::app::skirmish::map::tokens::umpires_plan;
use crate::app::skirmish::own_map::OwnMap;
use crate::app::skirmish::{open_game, view};
use crate::app::state::settings;
use crate::app::widgets::{Chip, Each, Group, Toggle, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::Map;
use one_sitting::tr;

#[component]
pub fn MapChoice() -> impl IntoView {
    let (game, is_on_screen) = (open_game(), view::part(|table| table.is_on_screen));
    let choice = move |(is_screen, label): (bool, String)| {
        let choose = move || game.play(Action::UseScreen { is_on: is_screen });
        view! { <Chip is_on=move || is_on_screen.get() == is_screen on_tap=choose>{label}</Chip> }
    };
    let has_map = game.state().scenario().map.is_some();
    view! {
        <div class="row ground">
            {each([(false, tr!("With miniatures")), (true, tr!("On the screen, with a map"))], choice)}
            <Toggle is_on=settings::uses_centimetres on_tap=settings::toggle_centimetres>{tr!("Centimetres")}</Toggle>
        </div>
        <When is=move || is_on_screen.get() && !has_map><Fields /></When>
    }
}

#[component]
fn Fields() -> impl IntoView {
    let game = open_game();
    let mapped = super::library::fields();
    let fields = Memo::new(move |_| [vec![(tr!("A blank field"), Map::blank())], mapped.get()].concat());
    let chip = move |at: usize| {
        let (title, map) = fields.get().swap_remove(at);
        let field = StoredValue::new(map);
        let choose = move || game.play(Action::SetField { map: Box::new(field.get_value()) });
        view! { <Chip is_on=move || game.state().map() == Some(&field.read_value()) on_tap=choose>{title}</Chip> }
    };
    let on_change = Callback::new(move |map| game.play(Action::SetField { map: Box::new(map) }));
    view! {
        <div class="columns fields">
            <Group label=tr!("The field: blank, the ground of a scenario, or your own")>
                <Each of=move || 0..fields.read().len() children=chip />
                <OwnMap key=game.key("map") current=move || game.state().map().cloned() on_change />
            </Group>
            {move || umpires_plan(&game.state())}
        </div>
    }
}
