//! A sheet of small pictures in `assets/`. Its first line names each above its left edge. Below
//! that, `#` is a pixel that is set and `.` one that is not.

pub struct Sheet {
    names: &'static str,
    rows: Vec<&'static str>,
}

pub struct Picture<'a> {
    rows: &'a [&'static str],
    left: usize,
    pub width: i32,
}

impl Sheet {
    pub fn new(text: &'static str) -> Sheet {
        let mut lines = text.lines();
        Sheet { names: lines.next().unwrap_or_default(), rows: lines.collect() }
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Empty if the sheet has none of that name.
    pub fn picture(&self, name: char) -> Picture<'_> {
        let Some(left) = self.names.find(name) else {
            return Picture { rows: &[], left: 0, width: 0 };
        };
        let width = self.rows[0][left..].bytes().take_while(|&pixel| pixel != b' ').count();
        Picture { rows: &self.rows, left, width: width as i32 }
    }
}

impl Picture<'_> {
    pub fn is_set(&self, x: i32, y: i32) -> bool {
        let row = self.rows.get(y as usize).filter(|_| (0..self.width).contains(&x));
        row.is_some_and(|row| row.as_bytes()[self.left + x as usize] == b'#')
    }
}
