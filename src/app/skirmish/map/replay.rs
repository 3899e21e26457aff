//! Playing the last action out on the map. The tokens are already where they end, so it holds up no tap.

use super::marks::path;
use super::plan::{drawing, label};
use crate::app::browser::motion;
use crate::app::widgets::{Switch, each};
use leptos::prelude::*;
use one_sitting::skirmish::views::{Attack, Happening};
use one_sitting::skirmish::{Inches, Moved, Point};

fn glide(Moved { figure, way, .. }: &Moved) {
    let Some(&end) = way.last() else { return };
    let place = |&at: &Point| {
        end.way_to(at).map(|inches| format!("calc({} * var(--tenth))", Inches::from(inches).tenths())).join(" ")
    };
    let mut lengths = vec![0.0];
    way.array_windows().for_each(|[from, to]| lengths.push(lengths[lengths.len() - 1] + from.distance(*to).get()));
    let whole = lengths[lengths.len() - 1].max(0.1);
    let shares: Vec<f64> = lengths.iter().map(|length| length / whole).collect();
    motion::glide(&format!("[data-figure='{}']", figure.0), way.iter().map(place).collect(), &shares);
}

/// What had happened before the map was put up is not played.
#[component]
pub fn Replay(happening: ReadSignal<Happening>, size: Signal<[Inches; 2]>) -> impl IntoView {
    let playing = RwSignal::new(Happening::default());
    Effect::watch(
        move || happening.get(),
        move |happening, _, _| {
            happening.moves.iter().for_each(glide);
            playing.set(Happening { moves: Vec::new(), ..happening.clone() });
        },
        false,
    );
    let draw = move |Happening { attacks, wounds, .. }| {
        let shot = |it: &Attack| path(if it.is_a_hit { "shot hit" } else { "shot" }, &[it.from, it.to]);
        let (size, shots) = (size.get(), attacks.iter().map(shot).collect::<String>());
        let wounds = each(wounds, |(at, lost)| label(size, (at, -1.0), "wound", format!("−{lost}")));
        (!shots.is_empty() || !wounds.is_empty()).then(|| {
            view! {
                <div class="layer marks passing" inner_html=drawing(size, &shots)></div>
                <svg class="layer labels passing" aria-hidden="true">{wounds}</svg>
            }
        })
    };
    view! { <Switch on=move || playing.get() children=draw /> }
}
