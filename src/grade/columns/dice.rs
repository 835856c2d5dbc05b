//! Judges whether the dice that a program printed are fair and independent.

use std::collections::HashSet;

use super::Cell;
use crate::check::Verdict;
use crate::engine::rules::GameKind;

/// With fewer dice, a die that shows one face twice as often could pass.
const MIN_DICE: usize = 900;
/// Runs whose first dice are the same had the same seed, and count once.
const FIRST_DICE: usize = 12;
/// Fair dice exceed these values of Pearson's statistic once in twenty times, once in a thousand,
/// and less than once in ten million.
const DOUBTFUL: f64 = 11.0;
const MAX_FOR_PASS: f64 = 20.5;
const MAX_FOR_FACES: f64 = 45.0;
/// The last of those limits, for the 36 pairs of two dice.
const MAX_FOR_PAIRS: f64 = 115.0;
/// The smallest share of the draws that must be read. Fair dice look loaded if a program hides
/// some, such as the sums that its computer refuses.
const MIN_SHOWN_SHARE: f64 = 0.95;
const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// The counts of the dice that `check` read in the ordinary runs.
pub struct Tally {
    faces: [usize; 6],
    pairs: [[usize; 36]; 3],
    /// The numbers that were printed as a die, but are not from 1 to 6.
    strays: Vec<u32>,
    /// Whether the dice that were read are known to be the dice that were rolled.
    is_complete: bool,
    is_readable: bool,
}

impl Tally {
    /// `runs` has the dice of each run, and `draws` counts all their random numbers.
    pub fn new(kind: GameKind, runs: &[&[u32]], draws: usize, verdict: Verdict) -> Tally {
        let shown: usize = runs.iter().map(|dice| dice.len()).sum();
        // More dice than draws were either misread, or made from one draw.
        let is_complete = if shown > draws {
            verdict == Verdict::Pass
        } else {
            shown > 0 && shown as f64 >= MIN_SHOWN_SHARE * draws as f64
        };
        let is_readable = is_complete || verdict != Verdict::Unreadable;
        let mut tally = Tally {
            faces: [0; 6],
            pairs: [[0; 36]; 3],
            strays: Vec::new(),
            is_complete,
            is_readable,
        };
        let mut seen: HashSet<&[u32]> = HashSet::new();
        let distinct = runs.iter().filter(|dice| seen.insert(&dice[..dice.len().min(FIRST_DICE)]));
        for roll in distinct.flat_map(|dice| dice.chunks(kind.dice())) {
            let (faces, strays): (Vec<u32>, Vec<u32>) =
                roll.iter().partition(|die| (1..=6).contains(*die));
            tally.strays.extend(strays);
            for face in &faces {
                tally.faces[*face as usize - 1] += 1;
            }
            for (counts, [one, other]) in
                tally.pairs.iter_mut().zip(PAIRS).filter(|_| faces.len() == 3)
            {
                counts[(6 * faces[one] + faces[other] - 7) as usize] += 1;
            }
        }
        tally
    }

    /// Returns true if more games could settle the column.
    pub fn needs_more(&self) -> bool {
        let statistic = pearson(&self.faces);
        let is_doubtful = self.total() < MIN_DICE || statistic > DOUBTFUL;
        self.is_readable && is_doubtful && statistic <= MAX_FOR_FACES
    }

    fn total(&self) -> usize {
        self.faces.iter().sum()
    }
}

/// `shows_strays` says whether `check` has proved that a die shows something other than 1 to 6.
pub fn judge(tally: &Tally, shows_strays: bool) -> Cell {
    let Tally { faces, pairs, strays, .. } = tally;
    let total = tally.total();
    let statistic = pearson(faces);
    let row = |face: usize| format!("{face} came up {} times\n", faces[face - 1]);
    let counts = String::from_iter((1..=6).map(row));
    let dependent =
        pairs.iter().position(|counts| total >= MIN_DICE && pearson(counts) > MAX_FOR_PAIRS);
    if let Some(stray) = strays.first().filter(|_| shows_strays) {
        let evidence = format!("{counts}other numbers came up {} times", strays.len());
        return Cell::fail(format!("The die can show {stray}."), evidence);
    }
    let is_unfair = statistic > MAX_FOR_FACES || dependent.is_some();
    if !tally.is_readable || (is_unfair && !tally.is_complete) {
        Cell::not_tested("Not every die could be read. These were counted.", counts)
    } else if statistic > MAX_FOR_FACES {
        let missing = (1..=6).find(|face| faces[face - 1] == 0);
        let note = missing.map(|face| format!("the face {face} never appeared"));
        Cell { note, ..Cell::fail("The faces are not equally common.", counts) }
    } else if let Some(index) = dependent {
        let [one, other] = PAIRS[index].map(|die| die + 1);
        let doubles: usize = pairs[index].iter().step_by(7).sum();
        let evidence = format!("They were equal in {doubles} of {} rolls.", total / 3);
        Cell::fail(format!("Die {other} of each roll depends on die {one}."), evidence)
    } else if total < MIN_DICE || statistic > MAX_FOR_PASS {
        Cell::not_tested(format!("{total} dice were too few to settle it."), counts)
    } else {
        Cell::pass(format!("In {total} dice, every face was about equally common."))
    }
}

/// Returns Pearson's chi-squared statistic for counts that should be equal. With no counts it is
/// NaN, which is neither above nor below any limit.
fn pearson(counts: &[usize]) -> f64 {
    let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum()
}
