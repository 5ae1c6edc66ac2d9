//! Filling a rectangle with the patterns that uniform noise seldom makes: repeats, runs, stripes and rays.

use fastrand::Rng;

use super::domain::Domain;
use crate::model::Cell;

pub const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)];

/// The few values of which one input is mostly made, in a random order.
pub struct Palette {
    pub colours: Vec<i64>,
    /// Those that other arguments hold too, as a board holds the piece of the player to move.
    echoes: Vec<i64>,
}

impl Palette {
    pub fn new(domain: &Domain, others: &[i64], rng: &mut Rng) -> Self {
        let echoes: Vec<i64> = others.iter().copied().filter(|&value| domain.contains(value)).collect();
        let mut colours: Vec<i64> = Vec::with_capacity(8);
        if domain.count() <= 4 && rng.u8(..8) > 0 {
            colours.extend(domain.values());
        } else {
            colours.extend(rng.bool().then(|| domain.blank()));
            for _ in 0..[1, 2, 2, 2, 3, 3, 4, 6][rng.usize(..8)] {
                colours.push(match (rng.u8(..8), colours.last()) {
                    (0 | 1, _) if !echoes.is_empty() => echoes[rng.usize(..echoes.len())],
                    // Values that a float or a narrower integer cannot tell apart.
                    (2, Some(&last)) => {
                        let gap = [1, 1, 1 << 8, 1 << 16][rng.usize(..4)];
                        domain
                            .nearest(i128::from(last) + if last > domain.highest() / 2 { -gap } else { gap })
                    }
                    _ => domain.interesting(rng),
                });
            }
        }
        rng.shuffle(&mut colours);
        Palette { colours, echoes }
    }

    fn any(&self, rng: &mut Rng) -> i64 {
        self.colours[rng.usize(..self.colours.len())]
    }

    /// A background, a body and a tip, different as far as the colours allow.
    fn roles(&self, domain: &Domain, rng: &mut Rng) -> [i64; 3] {
        let tip = if self.echoes.is_empty() || rng.bool() {
            self.any(rng)
        } else {
            self.echoes[rng.usize(..self.echoes.len())]
        };
        let start = rng.usize(..self.colours.len());
        let other = |taken: &[i64]| {
            let mut colours = self.colours[start..].iter().chain(&self.colours).copied();
            colours.find(|colour| !taken.contains(colour)).unwrap_or(tip)
        };
        let background = if rng.bool() { domain.blank() } else { other(&[tip]) };
        [background, other(&[tip, background]), tip]
    }
}

/// Cells in reading order.
pub struct Canvas {
    pub cells: Vec<i64>,
    height: usize,
    width: usize,
}

impl Canvas {
    pub fn noise(height: usize, width: usize, domain: &Domain, rng: &mut Rng) -> Self {
        Canvas { cells: (0..height * width).map(|_| domain.uniform(rng)).collect(), height, width }
    }

    /// Paints in a style chosen at random. Rays start from the `focus`, if there is one.
    pub fn paint(
        height: usize,
        width: usize,
        domain: &Domain,
        palette: &Palette,
        focus: Option<Cell>,
        rng: &mut Rng,
    ) -> Self {
        let count = height * width;
        let [background, body, tip] = palette.roles(domain, rng);
        let cells = match rng.u8(..16) {
            _ if count == 0 => return Canvas { cells: Vec::new(), height, width },
            0..=2 => Canvas::noise(height, width, domain, rng).cells,
            3 => (0..count).map(|_| domain.interesting(rng)).collect(),
            4..=8 => (0..count).map(|_| palette.any(rng)).collect(),
            9..=11 => {
                let (most, density) = (if rng.bool() { background } else { body }, rng.u8(8..128));
                (0..count).map(|_| if rng.u8(..) < density { palette.any(rng) } else { most }).collect()
            }
            12 | 13 => patches(count, width, palette, rng),
            14 => stripes(count, width, palette, rng),
            _ => {
                let mut cells = Canvas::noise(height, width, domain, rng).cells;
                cells.sort_unstable();
                if rng.bool() {
                    cells.reverse();
                }
                cells
            }
        };
        let mut canvas = Canvas { cells, height, width };
        if rng.u8(..8) < if focus.is_some() { 4 } else { 1 } {
            let centre = focus.unwrap_or_else(|| (rng.usize(..height), rng.usize(..width)));
            canvas.star(centre, [if rng.u8(..4) == 0 { body } else { background }, body, tip], rng);
        }
        canvas
    }

    /// Draws runs of `body` outwards from a cell, most of them ending in a `tip`.
    fn star(&mut self, (row, col): Cell, [centre, body, tip]: [i64; 3], rng: &mut Rng) {
        let (height, width) = (self.height, self.width);
        let along = |(dr, dc): (isize, isize), distance: usize| {
            let r = row.checked_add_signed(dr * distance as isize).filter(|r| *r < height)?;
            Some(r * width + col.checked_add_signed(dc * distance as isize).filter(|c| *c < width)?)
        };
        let Some(middle) = along((0, 0), 0) else { return };
        self.cells[middle] = centre;
        let (density, closed) = ([96, 192, 255][rng.usize(..3)], [192, 255][rng.usize(..2)]);
        for direction in DIRECTIONS {
            let room = (1..).map_while(|distance| along(direction, distance)).count();
            if room == 0 || rng.u8(..) > density {
                continue;
            }
            let length = if rng.bool() { room } else { rng.usize(room.min(2)..=room) };
            for (distance, cell) in
                (1..=length).filter_map(|distance| Some((distance, along(direction, distance)?)))
            {
                self.cells[cell] = if distance == length && rng.u8(..) <= closed { tip } else { body };
            }
        }
    }
}

/// Each cell mostly copies the one before it or above it.
fn patches(count: usize, width: usize, palette: &Palette, rng: &mut Rng) -> Vec<i64> {
    let (change, downwards) = (rng.u8(16..96), [0, 128, 255][rng.usize(..3)]);
    let mut cells: Vec<i64> = Vec::with_capacity(count);
    for index in 0..count {
        let back = if index >= width && rng.u8(..) < downwards { width } else { 1 };
        cells.push(if index == 0 || rng.u8(..) < change { palette.any(rng) } else { cells[index - back] });
    }
    cells
}

/// Horizontal, vertical or diagonal bands, with the odd flaw.
fn stripes(count: usize, width: usize, palette: &Palette, rng: &mut Rng) -> Vec<i64> {
    let period = palette.colours.len();
    let (down, across) = [(1, 0), (0, 1), (1, 1), (period - 1, 1)][rng.usize(..4)];
    let (thickness, flaws) = (rng.usize(1..=3), [0, 16][rng.usize(..2)]);
    let band = |index: usize| (index / width * down + index % width * across) / thickness;
    (0..count)
        .map(
            |index| if rng.u8(..) < flaws { palette.any(rng) } else { palette.colours[band(index) % period] },
        )
        .collect()
}
