//! The quick battle: three choices, and a whole scenario to play or to deal again.

mod board;

use super::own_map::OwnMap;
use super::setup::library;
use super::words;
use crate::app::browser::entropy;
use crate::app::pages::{Fetching, Page};
use crate::app::state::draft::Draft;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{content, maps, notices};
use crate::app::widgets::{Button, Heading, Look, Picker, Step, Tap, When};
use board::Board;
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::skirmish::battle::{Battle, Dealt, Deck, Locale, Pin, Site};
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::{Company, Genre, Map, Point};
use one_sitting::tr;

#[derive(Clone, Copy)]
struct Dealer {
    deck: StoredValue<Deck>,
    draft: Draft<Option<Battle>>,
    battle: RwSignal<Battle>,
    dealt: RwSignal<Result<Dealt, String>>,
}

impl Dealer {
    fn open(deck: Deck) -> Self {
        let draft = Draft::<Option<Battle>>::open(maps::battle_keys()[0].clone());
        let battle = draft.get().unwrap_or_else(|| Battle::of_seed(entropy::seed(), 1));
        draft.try_set(Some(battle.clone()));
        let dealt = RwSignal::new(battle.deal(&deck));
        Dealer { deck: StoredValue::new(deck), draft, battle: RwSignal::new(battle), dealt }
    }

    fn set(self, battle: Battle, dealt: Result<Dealt, String>) {
        self.draft.try_set(Some(battle.clone()));
        self.battle.set(battle);
        self.dealt.set(dealt);
    }

    /// Everything goes back to where it is proposed.
    fn change(self, change: impl FnOnce(&mut Battle)) {
        let mut battle = Battle { moved: Vec::new(), ..self.battle.get() };
        change(&mut battle);
        let dealt = battle.deal(&self.deck.read_value());
        self.set(battle, dealt);
    }

    fn put(self, pin: Pin, at: Point) {
        let mut battle = self.battle.get();
        battle.put(pin, at);
        battle.deal(&self.deck.read_value()).map_or_else(notices::say, |dealt| self.set(battle, Ok(dealt)));
    }

    /// The next visit starts afresh.
    fn take(self, then: impl FnOnce(ScenarioDraft)) {
        if let Ok(dealt) = self.dealt.get() {
            then(dealt.scenario);
            self.draft.clear();
        }
    }
}

pub fn page() -> AnyView {
    let (is_here, fetch) = (|| content::deck().is_some(), content::fetch_deck);
    let table = || Some(view! { <QuickBattle dealer=Dealer::open(Deck::read(&content::deck()?)?) /> });
    view! { <When is=is_here otherwise=move || view! { <Fetching fetch /> }>{table()}</When> }.into_any()
}

#[component]
fn QuickBattle(dealer: Dealer) -> impl IntoView {
    let says = move |words: fn(&ScenarioDraft) -> &str| {
        move || dealer.dealt.read().as_ref().map(|it| words::distances(words(&it.scenario))).unwrap_or_default()
    };
    let is_refused = move || dealer.dealt.read().is_err();
    let play = move |has_umpire: bool| {
        let (players, table) = (dealer.battle.read().players, Company::UMPIRED);
        let table =
            if has_umpire { Company { players: Some(players), ..table } } else { Company::without_umpire(players) };
        dealer.take(|scenario| library::start_at(scenario, table));
    };
    let keep = move || {
        let show = |json: String| Route::Read(Kind::Scenario, Slot::add(Kind::Scenario, &json).id).go();
        dealer.take(|scenario| scenario.to_readable_json(0).map_or_else(notices::say, show));
    };
    let tools = move || {
        view! {
            <Button look=Look::Quiet disabled=is_refused on_tap=move || play(true)>{tr!("Play with an umpire")}</Button>
            <Button look=Look::Quiet disabled=is_refused on_tap=keep>{tr!("Keep, edit or print")}</Button>
        }
    };
    let another = move || dealer.change(|battle| battle.seed = entropy::seed());
    let veterans = move || {
        let names = words::list(dealer.battle.get().veterans?.characters.into_iter().map(|it| it.name));
        Some(tr!("Back again: {names}.", names))
    };
    view! {
        <Page back=(Route::Scenarios, tr!("Scenarios")) class="battle" tools>
            <Choices dealer />
            <Board dealer />
            <div class="stack dealt" aria-live="polite">
                <Heading kicker=tr!("Quick battle") title=says(|it| &it.title) />
                <p>{says(|it| &it.hook)}</p>
                <p class="task">{says(|it| &it.objective)}</p>
                <p class="hint">{veterans}</p>
                <p class="problem warning">{move || dealer.dealt.get().err()}</p>
            </div>
            <div class="actions">
                <Button tap=Tap::Repeated on_tap=another>{tr!("battle" => "Another")}</Button>
                <When is=move || !is_refused()><Step on_tap=move || play(false)>{tr!("Play")}</Step></When>
            </div>
        </Page>
    }
}

fn locale_words(locale: Locale) -> String {
    match locale {
        Locale::Village => tr!("A village"),
        Locale::Farm => tr!("A farm"),
        Locale::Ruin => tr!("A ruin"),
        Locale::Ship => tr!("A ship's deck"),
    }
}

/// One of some named values, for a part of the battle.
fn picker<T: Clone + PartialEq + Send + Sync + 'static>(
    dealer: Dealer,
    label: String,
    named: Signal<Vec<(String, T)>>,
    part: fn(&mut Battle) -> &mut T,
) -> impl IntoView {
    let chosen = move || {
        let own = part(&mut dealer.battle.get()).clone();
        named.get().into_iter().find(|it| it.1 == own).map(|it| it.0).unwrap_or_default()
    };
    let on_pick = Callback::new(move |name: String| {
        if let Some((_, value)) = named.get().into_iter().find(|it| it.0 == name) {
            dealer.change(|battle| *part(battle) = value);
        }
    });
    let options = move || named.get().into_iter().map(|it| it.0).collect::<Vec<_>>();
    view! { <Picker label options chosen on_pick /> }
}

#[component]
fn Choices(dealer: Dealer) -> impl IntoView {
    let genres = Signal::stored(Genre::ALL.map(|genre| (words::genre(genre), genre)).into());
    let counts = Signal::stored(Company::PLAYERS.map(|count| (count.to_string(), count)).collect());
    let given = move || if let Site::Given(map) = dealer.battle.get().site { Some(map) } else { None };
    // One's own stays on the list while others are tried.
    let (fields, own) = (library::fields(), RwSignal::new(given().filter(|map| map.picture.is_some())));
    let sites = Memo::new(move |_| {
        let drawn = Locale::ALL.map(|locale| (locale_words(locale), Site::Drawn(locale)));
        let is_new = |map: &_| !fields.read().iter().any(|field| field.1 == *map);
        let own = own.get().or_else(given).filter(is_new).map(|map| (tr!("From your file"), map));
        drawn
            .into_iter()
            .chain(own.into_iter().chain(fields.get()).map(|it| (it.0, Site::Given(it.1))))
            .collect::<Vec<_>>()
    });
    let on_change = Callback::new(move |map: Map| {
        own.set(Some(map.clone()));
        dealer.change(|battle| battle.site = Site::Given(map));
    });
    view! {
        <div class="row battle-choices">
            {picker(dealer, tr!("Genre"), genres, |battle| &mut battle.genre)}
            {picker(dealer, tr!("how many" => "Players"), counts, |battle| &mut battle.players)}
            {picker(dealer, tr!("Map"), sites.into(), |battle| &mut battle.site)}
            <OwnMap key=maps::battle_keys()[1].clone() current=given on_change />
        </div>
    }
}
