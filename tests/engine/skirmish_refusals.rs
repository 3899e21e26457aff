//! Each reason that the skirmish engine has for saying no. Those of a gun are with its rules, in `skirmish.rs`.

use crate::table::*;
use one_sitting::log::Log;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::*;

fn table() -> Table {
    Table::with(&[], &["SMG", "Grenade"])
}

fn unarmed() -> Table {
    Table::with(&[], &[])
}

#[track_caller]
fn refusal(table: &Table, action: Action) -> Refusal {
    table.0.check(&action).unwrap_err()
}

fn shot_at(targets: &[FigureId]) -> Deed {
    Deed::Shoot(Shot { targets: targets.into(), ..shot() })
}

fn claim(opposes: &[FigureId]) -> Box<Claim> {
    Box::new(Claim { words: Default::default(), rating: Score::AVERAGE, opposes: opposes.into() })
}

fn arguing() -> Table {
    let mut table = table();
    table.add_player("Ives").play(Action::Next, &[]);
    table
}

#[test]
fn an_action_belongs_to_its_phase() {
    assert_eq!(refusal(&table(), Action::Argue { figure: HALE, claim: claim(&[]) }), Refusal::NotNow);
    assert_eq!(refusal(&arguing(), Action::EndTurn), Refusal::NotNow);
}

#[test]
fn a_figure_must_exist() {
    assert_eq!(table().refusal(HALE, shot_at(&[FigureId(9)])), Refusal::NoSuchFigure);
}

#[test]
fn a_game_holds_two_hundred_figures() {
    let batch = |count: u8| Action::AddEnemies { sheet: Box::new(sheet("Sentry", &[], &[])), count, hidden: false };
    assert_eq!(table().0.check(&batch(197)), Ok(()));
    assert_eq!(refusal(&table(), batch(198)), Refusal::TooManyFigures);
}

#[test]
fn play_needs_a_player() {
    let log = Log::<Game>::new(ScenarioDraft::blank("Test", Genre::Modern).checked().unwrap()).unwrap();
    assert_eq!(log.check(&Action::Next), Err(Refusal::NoPlayers));
}

#[test]
fn two_characters_cannot_share_a_name() {
    assert_eq!(
        refusal(&table(), Action::AddPlayer { sheet: Box::new(sheet("HALE", &[], &[])) }),
        Refusal::RepeatedName
    );
}

#[test]
fn a_sheet_must_be_sound() {
    let refused = refusal(&table(), Action::Edit { figure: HALE, sheet: Box::new(sheet("Hale", &[], &["Ray gun"])) });
    assert!(matches!(&refused, Refusal::Unsound(why) if why.contains("Ray gun")), "{refused:?}");
}

#[test]
fn a_note_has_a_limit() {
    assert_eq!(refusal(&table(), Action::Note { text: "x".repeat(501) }), Refusal::TooLong(500));
}

#[test]
fn a_figure_that_is_out_cannot_be_shot() {
    assert_eq!(table().flag(SENTRY, Flag::Dead).refusal(HALE, shot_at(&[SENTRY])), Refusal::NotInPlay(SENTRY));
}

#[test]
fn only_a_figure_that_is_down_recovers() {
    assert_eq!(table().refusal(HALE, Deed::Recover), Refusal::NotDown);
}

#[test]
fn a_figure_is_called_once_a_turn() {
    assert_eq!(
        refusal(table().play(Action::Call { figure: HALE }, &[]), Action::Call { figure: HALE }),
        Refusal::AlreadyCalled
    );
}

#[test]
fn a_shot_needs_a_target_other_than_the_firer() {
    assert_eq!(table().refusal(HALE, shot_at(&[])), Refusal::NoTarget);
    assert_eq!(table().refusal(HALE, shot_at(&[HALE])), Refusal::SameFigureTwice);
}

#[test]
fn only_a_burst_takes_several_targets() {
    assert_eq!(table().refusal(HALE, shot_at(&[SENTRY, OTHER])), Refusal::SeveralTargetsNeedBurst);
}

#[test]
fn shooting_and_reloading_need_a_gun() {
    assert_eq!(
        [shot_at(&[SENTRY]), Deed::Reload].map(|deed| unarmed().refusal(HALE, deed)),
        [const { Refusal::NoGun }; 2]
    );
}

#[test]
fn only_a_stoppage_is_cleared() {
    assert_eq!(table().refusal(HALE, Deed::ClearStoppage), Refusal::NoStoppage);
}

#[test]
fn a_grenade_that_has_landed_comes_first() {
    assert_eq!(
        refusal(table().act(HALE, Deed::Throw { item: None }, &[3, 3]), Action::EndTurn),
        Refusal::GrenadeHasLanded
    );
}

#[test]
fn a_weapon_must_be_carried() {
    assert_eq!(
        table().refusal(HALE, Deed::Strike { target: SENTRY, weapon: Some("Knife".into()), umpire: 0 }),
        Refusal::NotCarried
    );
    assert_eq!(
        refusal(&table(), Action::Set { figure: HALE, setting: Setting::Gun("Rifle".into()) }),
        Refusal::NotCarried
    );
}

#[test]
fn a_test_needs_a_value_on_the_sheet() {
    let task = Task { skill: "Juggling".into(), unsuited: false, umpire: 0 };
    assert_eq!(table().refusal(HALE, Deed::Test(task)), Refusal::NoSuchSkill);
}

#[test]
fn a_bandage_needs_a_wound() {
    assert_eq!(table().refusal(HALE, Deed::Bandage { patient: SENTRY }), Refusal::NotBleeding);
}

#[test]
fn only_a_roll_that_was_made_is_overruled() {
    let ruling = |figure| Action::Overrule { subject: Subject::new(Purpose::Shot, figure), verdict: Verdict::Success };
    assert_eq!(refusal(&table(), ruling(SENTRY)), Refusal::NothingToOverrule);
    assert_eq!(refusal(table().shoot(shot(), &[6, 5]), ruling(OTHER)), Refusal::NothingToOverrule);
}

#[test]
fn only_a_player_makes_a_claim_and_only_one() {
    assert_eq!(refusal(&arguing(), Action::Argue { figure: SENTRY, claim: claim(&[]) }), Refusal::NotAPlayer);
    let again = Action::Argue { figure: HALE, claim: claim(&[]) };
    assert_eq!(refusal(arguing().play(again.clone(), &[1, 2]), again), Refusal::AlreadyArgued);
}

#[test]
fn a_claim_that_failed_cannot_be_opposed() {
    let mut table = arguing();
    table.play(Action::Argue { figure: HALE, claim: claim(&[]) }, &[6, 6]);
    assert_eq!(refusal(&table, Action::Argue { figure: FigureId(3), claim: claim(&[HALE]) }), Refusal::NotStanding);
}
