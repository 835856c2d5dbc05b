//! How chances and percentage points are printed.

/// Fewer percentage points than this would be printed as 0.0.
pub const VISIBLE: f64 = 0.05;

pub fn percent(chance: f64) -> String {
    format!("{:.1}%", chance * 100.0)
}

/// To one decimal, with no sign on zero.
pub fn signed(points: f64) -> String {
    if points.abs() < VISIBLE { "0.0".into() } else { format!("{points:+.1}") }
}
