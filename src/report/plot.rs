//! A log-log plot of time against input size, in which each series is a letter.

use std::time::Duration;

use anstyle::Style;

use super::style::{BOLD, DIM, PALETTE, PLAIN};
use super::text::Line;
use crate::model::{Point, Series, format_duration};

const HEIGHT: usize = 13;
const WIDEST: usize = 64;
/// Room for a time such as `12.5 ms`.
const MARGIN: usize = 8;
/// Where the points of several series fall together.
const OVERLAP: char = '*';

/// The letter and colour that stand for a series.
pub fn symbol(index: usize) -> (char, Style) {
    let letter = ('a'..='z').chain('A'..='Z').nth(index).unwrap_or('?');
    // A stride keeps neighbouring series far apart in hue.
    (letter, PALETTE[(2 + 5 * index) % PALETTE.len()].bold())
}

/// A logarithmic axis.
struct Axis {
    low: f64,
    high: f64,
    cells: usize,
}

impl Axis {
    fn new(values: impl Iterator<Item = f64>, cells: usize) -> Option<Axis> {
        let (low, high) =
            values.fold((f64::MAX, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        (low < high).then_some(Axis { low, high, cells })
    }

    fn cell(&self, value: f64) -> usize {
        ((value / self.low).log(self.high / self.low) * (self.cells - 1) as f64).round() as usize
    }

    fn value(&self, cell: usize) -> f64 {
        self.low * (self.high / self.low).powf(cell as f64 / (self.cells - 1) as f64)
    }
}

/// Nothing, unless both sizes and times vary.
pub fn plot(series: &[Series], width: usize) -> Option<Vec<Line>> {
    let place = |point: &Point| (point.size.max(1) as f64, point.median().as_secs_f64().max(1e-7));
    let places = series.iter().flat_map(|series| &series.points).map(place);
    let x = Axis::new(places.clone().map(|(x, _)| x), width.saturating_sub(MARGIN + 3).clamp(12, WIDEST))?;
    let y = Axis::new(places.map(|(_, y)| y), HEIGHT)?;

    let mut grid = vec![vec![None; x.cells]; y.cells];
    for (index, series) in series.iter().enumerate() {
        let own = symbol(index);
        for (size, time) in series.points.iter().map(place) {
            let cell = &mut grid[y.cell(time)][x.cell(size)];
            *cell = Some(if cell.is_none_or(|there| there == own) { own } else { (OVERLAP, BOLD) });
        }
    }

    let mut lines = Vec::new();
    for (row, cells) in grid.iter().enumerate().rev() {
        let (time, axis) = match row % 4 {
            0 => (format_duration(Duration::from_secs_f64(y.value(row))), '┤'),
            _ => (String::new(), '│'),
        };
        let mut line = Line::new(DIM, &format!("{time:>MARGIN$} {axis}"));
        for (letter, style) in cells.iter().map(|cell| cell.unwrap_or((' ', PLAIN))) {
            line.push(style, letter.encode_utf8(&mut [0; 4]));
        }
        lines.push(line);
    }
    let (low, high) = (x.low.to_string(), x.high.to_string());
    let sizes = format!("{low} {high:>0$}", x.cells.saturating_sub(low.len() + 1));
    lines.push(Line::new(DIM, &format!("└{}", "─".repeat(x.cells))).indented(MARGIN + 1));
    lines.push(Line::new(DIM, &sizes).indented(MARGIN + 2));
    Some(lines)
}
