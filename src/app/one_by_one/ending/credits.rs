//! The evening as a poster and a story, to edit and to keep.

use super::poster::{FilmPoster, PosterButtons};
use crate::app::one_by_one::beats::progress;
use crate::app::one_by_one::fields::game_text;
use crate::app::one_by_one::open_game;
use crate::app::pages::{StoryButtons, StoryLink};
use crate::app::state::draft::Draft;
use crate::app::state::route::Route;
use crate::app::widgets::{Button, Chapters, Chip, Field, Group, Heading, Link, Look, Switch, Toggle, When, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{Order, Part, Passage};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Reading {
    pub in_story_order: bool,
    pub is_editing: bool,
}

#[component]
pub fn Credits() -> impl IntoView {
    let (game, progress) = (open_game(), progress());
    let draft = Draft::<Reading>::open(game.key("reading"));
    let order = Memo::new(move |_| if draft.get().in_story_order { Order::AsItHappened } else { Order::AsPlayed });
    let story = Memo::new(move |_| game.state().story(order.get()));
    let order_chip = move |(in_story_order, label): (bool, String)| {
        let choose = move || draft.update(|draft| draft.in_story_order = in_story_order);
        view! { <Chip is_on=move || draft.get().in_story_order == in_story_order on_tap=choose>{label}</Chip> }
    };
    let is_editing = move || draft.get().is_editing;
    view! {
        <div class="premiere">
            <FilmPoster />
            <div class="stack">
                <Heading title=move || story.read().title.clone() hint=move || story.read().subtitle.clone() />
                <div class="row controls">
                    <PosterButtons />
                    <Button on_tap=move || progress.update(|progress| progress.shows_epilogues = true)>
                        {tr!("Title and epilogues")}
                    </Button>
                </div>
                <Group label=tr!("The whole story is below") class="controls">
                    <StoryButtons story look=Look::Plain />
                </Group>
                <div class="row controls"><Link href=Route::Scripts.href()>{tr!("Play again")}</Link></div>
            </div>
        </div>
        <div class="row centred controls">
            {each([(false, tr!("As played")), (true, tr!("In story order"))], order_chip)}
            <Toggle is_on=is_editing on_tap=move || draft.update(|draft| draft.is_editing ^= true)>
                {tr!("Edit the lines")}
            </Toggle>
        </div>
        <StoryLink story key=game.key("sharing") />
        <When is=is_editing><Lines order /></When>
        <div class="book" class:print-only=is_editing><Chapters story /></div>
    }
}

/// A field for each line of the story.
#[component]
fn Lines(order: Memo<Order>) -> impl IntoView {
    let game = open_game();
    let parts = Memo::new(move |_| game.state().chronicle(order.get()));
    let line = move |Passage { field, lead_in, text }: Passage| {
        let label = match (lead_in, text.is_empty()) {
            ("", true) => tr!("Add a line"),
            ("", false) => tr!("Edit this line"),
            (lead_in, _) => lead_in.into(),
        };
        let read = Signal::derive(move || {
            let parts = parts.read();
            let passage = parts.iter().flat_map(|part| &part.passages).find(|passage| passage.field == field);
            passage.map(|passage| passage.text.clone()).unwrap_or_default()
        });
        view! { <Field label text=game_text(field, read) is_multiline=true /> }
    };
    let chapter = move |(at, Part { passages, .. }): (usize, Part)| {
        let heading = move || parts.read().get(at).map(|part| part.heading.clone());
        view! { <section class="section chapter"><h2>{heading}</h2>{each(passages, line)}</section> }
    };
    view! {
        <div class="book screen-only">
            <Switch on=move || order.get() children=move |_| each(parts.get().into_iter().enumerate(), chapter) />
        </div>
    }
}
