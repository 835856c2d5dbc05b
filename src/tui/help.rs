//! The rules and the keys.

use super::keys;
use super::pager::Pager;
use crate::game::{Kind, Rules};

/// The game being played, if there is one, comes first and with its own goal.
pub fn page(playing: Option<Rules>) -> Pager {
    let first = playing.unwrap_or(Rules::standard(Kind::Pig));
    let second = Rules::standard(first.kind().pick(Kind::Bank, Kind::Pig));
    let [first, second] = [first, second].map(|rules| {
        let text = [include_str!("../../assets/pig.txt"), include_str!("../../assets/bank.txt")];
        text[rules.kind() as usize].replace("{goal}", &rules.goal().to_string())
    });
    let mut keys = String::from("Keys\n");
    for (bindings, meaning) in keys::EXPLAINED {
        let labels: Vec<&str> = bindings.iter().map(|binding| binding.label).collect();
        keys += &format!("  {:7}{meaning}\n", labels.join(" "));
    }
    let parts = if playing.is_some() { [first, keys, second] } else { [first, second, keys] };
    Pager::page(&parts.join("\n"))
}
