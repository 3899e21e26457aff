//! Character sheets with nothing on them, to print for a table that wants paper.

use super::browser::device;
use super::route::Route;
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::skirmish::{Characteristic, Genre};

/// A label over room to write. `look` gives its width and height.
fn space((label, look): (&str, &'static str)) -> AnyView {
    view! { <div class=format!("space {look}")>{text("label", label)}</div> }.into_any()
}

fn one_by_one() -> AnyView {
    let spaces = [
        ("Character name", "half"),
        ("Age", ""),
        ("Gender", ""),
        ("Player name", "half"),
        ("Dice in hand", ""),
        ("Cross off: Cut, Rewrite, Ability", ""),
        ("Left connection: who, what and notes", "half tall"),
        ("Right connection (d4, d6 or d8): who, what and notes", "half tall"),
        ("Motivation (d4, d6 or d8)", "half tall"),
        ("Special ability (d4, d6 or d8)", "half tall"),
    ];
    each(spaces, space)
}

fn skirmish() -> AnyView {
    let mut spaces = vec![("Name", "half"), ("Player", ""), ("Height", "")];
    spaces.extend(Characteristic::ALL.map(|characteristic| (characteristic.name(), "")));
    spaces.push(("Hits: half of Strength plus Fitness", ""));
    spaces.extend(Scenario::blank("", Genre::Modern).standard_skills().map(|skill| (skill, "")));
    spaces.extend([("Riding", ""), ("Load", ""), ("Hits lost", "")]);
    spaces.extend(["Special skills", "Equipment", "Background", "Secret briefing"].map(|label| (label, "half tall")));
    each(spaces, space)
}

pub fn page() -> AnyView {
    let sheet = |(title, spaces): (&'static str, AnyView)| {
        view! { <Section title=title look="blank-sheet" content=view! { <div class="spaces">{spaces}</div> }.into_any() /> }.into_any()
    };
    let content = view! {
        <div class="row spread controls">
            <Heading title="Blank character sheets" hint="One page for each game." />
            <Button label="Print" look="primary" on_tap=|| device::print() />
        </div>
        {each([("One by One", one_by_one()), ("Single Scenario rules", skirmish())], sheet)}
    };
    view! { <Page back=Route::Home back_label="Home" look="narrow" content=content.into_any() /> }.into_any()
}
