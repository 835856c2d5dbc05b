//! A sheet of small pictures in `assets/`. Its first line names each above its left edge. Below
//! that, `#` is a pixel that is set and `.` one that is not.

#[derive(Clone, Copy)]
pub struct Sheet(pub &'static str);

pub struct Picture {
    rows: Vec<&'static str>,
}

impl Sheet {
    pub fn height(self) -> i32 {
        self.0.lines().count() as i32 - 1
    }

    /// Empty if the sheet has none of that name.
    pub fn picture(self, name: char) -> Picture {
        let mut lines = self.0.lines();
        let edge = lines.next().and_then(|names| names.find(name));
        Picture { rows: lines.filter_map(|line| line[edge?..].split(' ').next()).collect() }
    }
}

impl Picture {
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, |row| row.len() as i32)
    }

    pub fn is_set(&self, x: i32, y: i32) -> bool {
        let row = self.rows.get(y as usize);
        row.and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#')
    }
}
