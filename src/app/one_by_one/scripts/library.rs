//! The scripts, as posters.

use super::edit_new;
use super::poster::ScriptPoster;
use crate::app::pages::Page;
use crate::app::state::content;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script;
use one_sitting::save::Kind;
use one_sitting::tr;

#[component]
pub fn Library() -> impl IntoView {
    let start_neutral = || {
        let neutral = content::Shelf::of(Kind::Script).find(content::NEUTRAL_SCRIPT);
        let neutral = neutral.and_then(|slot| content::source(&slot)).unwrap_or_default();
        edit_new(&script::retitled(&neutral, &tr!("My script")));
    };
    view! {
        <Page>
            <Heading kicker=tr!("One by One") title=tr!("What are you afraid of tonight?") />
            <div class="posters">
                <Each of=content::scripts let:found><ScriptPoster id=found.0 source=found.1 /></Each>
                <div class="own-script">
                    <h2>{tr!("Write your own")}</h2>
                    <Button on_tap=start_neutral>{tr!("Start from Any Dark Place")}</Button>
                    <Button on_tap=|| Route::Edit(Kind::Script, Slot::blank(Kind::Script).id).go()>
                        {tr!("Paste or type one")}
                    </Button>
                    <Link href=Route::Files.href()>{tr!("Open a file")}</Link>
                </div>
            </div>
        </Page>
    }
}
