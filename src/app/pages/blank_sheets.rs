//! Character sheets with nothing on them, to print for a table that wants paper.

use super::{Page, PrintButton};
use crate::app::state::words::term;
use crate::app::widgets::{Heading, Look, Section, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::{Characteristic, Genre};
use one_sitting::tr;

/// A label, and how much room there is to write under it.
enum Space {
    Small(String),
    Wide(String),
    Large(String),
}

use Space::{Large, Small, Wide};

fn one_by_one() -> Vec<Space> {
    vec![
        Wide(tr!("Character name")),
        Small(tr!("Age")),
        Small(tr!("Gender")),
        Wide(tr!("Player name")),
        Small(tr!("Dice in hand")),
        Small(tr!("Cross off: Cut, Rewrite, Ability")),
        Large(tr!("Left connection: who, what and notes")),
        Large(tr!("Right connection (d4, d6 or d8): who, what and notes")),
        Large(tr!("Motivation (d4, d6 or d8)")),
        Large(tr!("Special ability (d4, d6 or d8)")),
    ]
}

fn skirmish() -> Vec<Space> {
    let mut spaces = vec![Wide(tr!("Name")), Small(tr!("Player")), Small(tr!("Height"))];
    spaces.extend(Characteristic::ALL.map(|characteristic| Small(term(characteristic.name()))));
    spaces.push(Small(tr!("Hits: half of Strength plus Fitness")));
    spaces.extend(ScenarioDraft::blank("", Genre::Modern).standard_skills().map(|skill| Small(term(skill))));
    spaces.extend([term("Riding"), tr!("Load"), tr!("Hits lost")].map(Small));
    spaces.extend([tr!("Special skills"), tr!("Equipment"), tr!("Background"), tr!("Secret briefing")].map(Large));
    spaces
}

#[component]
fn BlankSheet(title: String, spaces: Vec<Space>) -> impl IntoView {
    let space = |space: Space| {
        let (class, label) = match space {
            Small(label) => ("space", label),
            Wide(label) => ("space half", label),
            Large(label) => ("space half tall", label),
        };
        view! { <div class=class>{text("label", label)}</div> }
    };
    view! { <Section title class="blank-sheet"><div class="spaces">{each(spaces, space)}</div></Section> }
}

#[component]
pub fn BlankSheets() -> impl IntoView {
    view! {
        <Page class="narrow">
            <div class="row spread controls">
                <Heading title=tr!("Blank character sheets") hint=tr!("One page for each game.") />
                <PrintButton look=Look::Primary />
            </div>
            <BlankSheet title=tr!("One by One") spaces=one_by_one() />
            <BlankSheet title=tr!("Single Scenario rules") spaces=skirmish() />
        </Page>
    }
}
