//! Which key presses count. None may answer a question that the player has not seen.

use crossterm::event::KeyEvent;

use super::{App, Screen};
use crate::dice::OutOfDice;
use crate::settings::Speed;
use crate::tui::keys::{self, Action};
use crate::tui::repeats::Press;

impl App {
    pub(super) fn press(&mut self, key: KeyEvent) -> Result<(), OutOfDice> {
        self.hint = None;
        let bindings = self.bindings();
        let action = keys::action(&bindings, key);
        if action != Some(Action::Quit) && self.game_absorbs(key, action)? {
            return Ok(());
        }
        match action {
            Some(action) => self.act(action)?,
            None => self.hint = Some(keys::hint(&bindings, key)),
        }
        Ok(())
    }

    /// Lets the game in view use the key up, on an animation or as a held key.
    fn game_absorbs(&mut self, key: KeyEvent, action: Option<Action>) -> Result<bool, OutOfDice> {
        let (shared, is_move) = (&mut self.shared, keys::is_move(key));
        let guarded = is_move && shared.settings.speed != Speed::Instant;
        let press = if guarded { self.repeats.judge(key.code, shared.now) } else { Press::Fresh };
        let play = match self.screens.last_mut() {
            Some(Screen::Play(play)) if self.fits && !play.is_replay() => play,
            _ => return Ok(false),
        };
        let waits_in_line =
            play.is_thinking() && !guarded && (is_move || !self.typed_ahead.is_empty());
        match (press, action) {
            _ if waits_in_line => self.typed_ahead.push(key),
            (Press::Held, _) => play.withdraw(),
            (Press::Doubtful, Some(Action::Choose(choice))) => {
                play.choose_unless_held(choice, shared.now)
            }
            _ if play.is_busy() && (guarded || action.is_none()) => {
                if guarded {
                    self.repeats.mute();
                }
                play.skip(shared)?;
            }
            _ if play.is_tumbling() => {
                play.skip(shared)?;
                // Leaving now would hide the result that this very key uncovered.
                return Ok(play.is_over() && action == Some(Action::Back));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
