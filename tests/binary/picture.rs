//! The README's picture, made from the real screen. `REMAKE_PICTURE=1` writes it anew.

use std::fs;

use vt100::{Cell, Color};

use super::terminal::open;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/screen.svg");

#[test]
fn the_readmes_picture_is_todays_screen() {
    let dice = "6,5,6,5,4,6,3,1,5,4,3";
    let (mut terminal, _home) = open(&format!("exec piggybank pig --speed instant --dice {dice}"));
    terminal.see("Q quit").send("rrrrh\rrrr-").see("Speed: fast").send("-j").see("speed: normal");
    terminal.until("no hint", |terminal| !terminal.text().contains("Speed:"));
    let picture = svg(terminal.screen());
    if std::env::var_os("REMAKE_PICTURE").is_some() {
        fs::write(PICTURE, &picture).unwrap();
    }
    assert!(fs::read_to_string(PICTURE).unwrap() == picture, "the README says how to remake it");
}

fn svg(screen: &vt100::Screen) -> String {
    let mut svg = String::from(concat!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 738 450" width="738" "#,
        r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">"#,
        "\n<rect x=\"-9\" y=\"-9\" width=\"738\" height=\"450\" rx=\"8\" fill=\"#1b1b20\"/>\n",
    ));
    for row in 0..24 {
        // Every glyph is placed by itself, so that any font keeps the grid.
        for column in 0..80 {
            let cell = screen.cell(row, column).unwrap();
            if !cell.contents().trim().is_empty() {
                let (x, y, text) = (column * 9, row * 18 + 14, cell.contents());
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                svg += &format!(r#"<text x="{x}" y="{y}" {}>{text}</text>"#, style(cell));
            }
        }
        svg += "\n";
    }
    svg + "</svg>\n"
}

fn style(cell: &Cell) -> String {
    let fill = match cell.fgcolor() {
        Color::Idx(1) => "#f66",
        Color::Idx(2) => "#5d8",
        Color::Idx(5) => "#e8d",
        _ if cell.dim() => "#777",
        _ => "#ddd",
    };
    let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
    format!(r#"fill="{fill}"{weight}"#)
}
