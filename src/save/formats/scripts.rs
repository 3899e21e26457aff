//! A script that an earlier release could play, and in which today's reader finds a problem.

use super::reader::read_script;
use crate::log::Edition;
use crate::one_by_one::script::Script;

/// By the latest release that could play it.
pub fn script_as_it_was_read(source: &str) -> Option<Script> {
    let mut readings =
        [Edition::Fourth, Edition::Third, Edition::First].into_iter().filter_map(|it| read_script(source, it));
    readings.find_map(|(script, is_playable)| is_playable.then_some(script))
}
