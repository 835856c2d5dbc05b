//! The README's picture, made from the real screen. `REMAKE_PICTURE=1` writes it anew.

use std::fs;

use vt100::{Cell, Color};

use super::terminal::open;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/screen.svg");

#[test]
fn the_readmes_picture_is_todays_screen() {
    let dice = "6,3,2,5,6,6,2,1,6,1,4,6,5,6,6,4,5";
    let (mut terminal, _home) = open(&format!("exec piggybank pig --speed instant --dice {dice}"));
    terminal.see("Q quit").send("rrrrrhrrrrrrr-").see("Speed: fast").send("-j");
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
        r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges">"#,
        "\n<rect x=\"-9\" y=\"-9\" width=\"738\" height=\"450\" rx=\"8\" fill=\"#14161b\"/>\n",
    ));
    for row in 0..24 {
        for column in 0..80 {
            svg += &shapes(screen.cell(row, column).unwrap(), column * 9, row * 18);
        }
        svg += "\n";
    }
    svg + "</svg>\n"
}

/// Blocks are drawn as shapes, and every glyph is placed by itself, so that any font keeps the grid.
fn shapes(cell: &Cell, x: u16, y: u16) -> String {
    let block = |down: u16, height: u16, colour: Color| {
        format!(r#"<path d="M{x} {}h9v{height}h-9z" fill="{}"/>"#, y + down, fill(colour))
    };
    let background =
        if cell.bgcolor() == Color::Default { String::new() } else { block(0, 18, cell.bgcolor()) };
    let foreground = match cell.contents() {
        "" | " " | "█" => String::new(),
        "▀" => block(0, 9, cell.fgcolor()),
        "▄" => block(9, 9, cell.fgcolor()),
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
