//! Tests that the README's pictures match the real screen. Set `REMAKE_PICTURE=1` to write them
//! again.

use std::fs;

use vt100::{Cell, Color};

use super::pty::TestTerminal;
use super::terminal::open;

fn assert_picture(name: &str, terminal: &TestTerminal, rows: u16) {
    let path = format!("{}/assets/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    let picture = svg(terminal.screen(), rows);
    if std::env::var_os("REMAKE_PICTURE").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    let advice = "docs/architecture.md says how to remake it";
    assert!(fs::read_to_string(path).unwrap() == picture, "{advice}");
}

fn is_whole(terminal: &mut TestTerminal) -> bool {
    terminal.output.ends_with(b"?2026l")
}

#[test]
fn the_table_and_the_review_are_todays_screens() {
    let dice = "6,3,2,5,6,6,2,1,6,1,4,6,5,6,6,4,5,4,3,1,6,6,5,4,5,6,4,6,3,5,6,6";
    let (mut terminal, _home) = open(&format!("exec piggybank pig --speed instant --dice {dice}"));
    terminal.wait_for("Q quit").send("rrrrrhrrrrrrr-").wait_for("Speed: fast").send("-j");
    terminal.wait_until("no hint", |terminal| {
        !terminal.text().contains("Speed:") && is_whole(terminal)
    });
    assert_picture("screen", &terminal, 24);
    terminal
        .send("++hrrrrhrrrrrr")
        .wait_for("V review")
        .send("v")
        .wait_for("Best play")
        .wait_until("the frame", is_whole);
    assert_picture("review", &terminal, 24);
}

#[test]
fn the_daily_line_is_todays() {
    let stored = super::daily::TRAINING;
    let line =
        format!("echo '{stored}' > $HOME/training.json; piggybank daily --share --date 2025-01-15");
    let (mut terminal, _home) = open(&line);
    terminal.exit();
    assert_picture("daily", &terminal, 2);
}

fn svg(screen: &vt100::Screen, rows: u16) -> String {
    let height = 18 * (rows + 1);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 738 {height}" width="738" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges">
<rect x="-9" y="-9" width="738" height="{height}" rx="8" fill="#14161b"/>
"##
    );
    for row in 0..rows {
        for column in 0..80 {
            svg += &shapes(screen.cell(row, column).unwrap(), column * 9, row * 18);
        }
        svg += "\n";
    }
    svg + "</svg>\n"
}

/// Returns one cell as SVG. Blocks become shapes and each glyph is placed separately, so the grid
/// holds in any font.
fn shapes(cell: &Cell, x: u16, y: u16) -> String {
    let block = |down: u16, height: u16, colour: Color| {
        format!(r#"<path d="M{x} {}h9v{height}h-9z" fill="{}"/>"#, y + down, fill(colour))
    };
    let square = |fill: &str| format!(r#"<path d="M{x} {}h15v15h-15z" fill="{fill}"/>"#, y + 3);
    let background =
        if cell.bgcolor() == Color::Default { String::new() } else { block(0, 18, cell.bgcolor()) };
    let foreground = match cell.contents() {
        "" | " " | "█" => String::new(),
        "▀" => block(0, 9, cell.fgcolor()),
        "▄" => block(9, 9, cell.fgcolor()),
        "🟩" => square("#5cb85c"),
        "❌" => format!(
            r##"<path d="M{} {}l11 11m0 -11l-11 11" stroke="#dd2e44" stroke-width="3" shape-rendering="auto"/>"##,
            x + 2,
            y + 5
        ),
        text => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            format!(
                r#"<text x="{x}" y="{}" fill="{}"{weight}>{text}</text>"#,
                y + 14,
                fill(cell.fgcolor())
            )
        }
    };
    background + &foreground
}

fn fill(colour: Color) -> String {
    let [red, green, blue] = match colour {
        Color::Idx(index) => super::palette::rgb(index),
        _ => [0xdc; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
