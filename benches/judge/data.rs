//! The same seeded cases in two forms: YAML for gridjudge, and `.in` and `.out` files for the others.

use std::fs;
use std::path::Path;

use fastrand::Rng;

#[path = "../../solutions/bubbles/reference.rs"]
mod bubbles;
#[path = "../../solutions/reversi/reference.rs"]
mod reversi;

pub struct Case {
    yaml: String,
    input: String,
    output: String,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Reversi,
    BubblePictures,
    BubbleLists,
    /// A flow list of this many numbers up to 10^9, in and out.
    Numbers(usize),
    /// This many calls on a class.
    Calls(usize),
    /// A perfect tree of this height, in and out.
    Tree(u32),
}

impl Kind {
    pub fn problem(self) -> &'static str {
        match self {
            Kind::Reversi => "reversi",
            Kind::BubblePictures | Kind::BubbleLists => "bubbles",
            Kind::Numbers(_) => "reverse",
            Kind::Calls(_) => "counter",
            Kind::Tree(_) => "mirror",
        }
    }

    pub fn cases(self, count: usize) -> impl Iterator<Item = Case> {
        let mut rng = Rng::with_seed(1);
        (0..count).map(move |_| match self {
            Kind::Reversi => reversi(&mut rng),
            Kind::Numbers(length) => numbers(&mut rng, length),
            Kind::Calls(length) => calls(&mut rng, length),
            Kind::Tree(height) => tree(&mut rng, height),
            Kind::BubblePictures => bubbles(&mut rng, |board| picture(&lines(board))),
            Kind::BubbleLists => bubbles(&mut rng, |board| format!("{board:?}\n")),
        })
    }
}

fn picture(rows: &str) -> String {
    rows.lines().fold("|\n".to_owned(), |text, row| text + "    " + row + "\n")
}

fn lines(board: &[Vec<i32>]) -> String {
    board.iter().map(|row| row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn reversi(rng: &mut Rng) -> Case {
    let (row, col, player) = (rng.i32(0..8), rng.i32(0..8), ['B', 'W'][rng.usize(..2)]);
    let mut cell = |r, c| if (r, c) == (row, col) { '.' } else { ['.', 'B', 'W'][rng.usize(..3)] };
    let board: Vec<String> = (0..8).map(|r| (0..8).map(|c| cell(r, c)).collect()).collect();
    let (before, after) =
        (board.join("\n"), reversi::apply_reversi_move(&board, row, col, player).join("\n"));
    Case {
        yaml: format!(
            "input:\n  board: {}  row: {row}\n  col: {col}\n  player: {player}\nexpected: {}",
            picture(&before),
            picture(&after)
        ),
        input: format!("{row} {col} {player}\n{before}\n"),
        output: after + "\n",
    }
}

fn bubbles(rng: &mut Rng, write: fn(&[Vec<i32>]) -> String) -> Case {
    let board: Vec<Vec<i32>> = (0..200).map(|_| (0..200).map(|_| rng.i32(1..=9)).collect()).collect();
    let operations: Vec<Vec<i32>> = (0..200).map(|_| vec![rng.i32(0..200), rng.i32(0..200)]).collect();
    let after = bubbles::pop_diagonal_bubbles(board.clone(), &operations);
    Case {
        yaml: format!(
            "input:\n  board: {}  operations: {operations:?}\nexpected: {}",
            write(&board),
            write(&after)
        ),
        input: format!("200 200\n{}{}", lines(&board), lines(&operations)),
        output: lines(&after),
    }
}

fn numbers(rng: &mut Rng, length: usize) -> Case {
    let nums: Vec<i32> = (0..length).map(|_| rng.i32(0..=1_000_000_000)).collect();
    let reversed: Vec<i32> = nums.iter().rev().copied().collect();
    Case {
        yaml: format!("input:\n  nums: {nums:?}\nexpected: {reversed:?}\n"),
        input: lines(&[nums]),
        output: lines(&[reversed]),
    }
}

/// Only gridjudge takes these cases, so they have no plain form.
fn yaml_only(yaml: String) -> Case {
    Case { yaml, input: String::new(), output: String::new() }
}

fn calls(rng: &mut Rng, length: usize) -> Case {
    let (mut yaml, mut total) = ("calls:\n".to_owned(), 0);
    for _ in 0..length {
        let amount = rng.i64(0..=1000);
        total += amount;
        yaml += &format!("  - add({amount}) -> {total}\n");
    }
    yaml_only(yaml)
}

fn tree(rng: &mut Rng, height: u32) -> Case {
    let levels: Vec<Vec<i32>> =
        (0..height).map(|depth| (0..1 << depth).map(|_| rng.i32(0..=1000)).collect()).collect();
    let mirrored: Vec<&i32> = levels.iter().flat_map(|level| level.iter().rev()).collect();
    yaml_only(format!("input:\n  root: {:?}\nexpected: {mirrored:?}\n", levels.concat()))
}

/// Writes one YAML file for each case into `folder`.
pub fn write_yaml(folder: &Path, cases: impl Iterator<Item = Case>) -> std::io::Result<()> {
    cases.enumerate().try_for_each(|(index, case)| fs::write(folder.join(format!("{index}.yaml")), case.yaml))
}

/// Writes all the cases into one YAML file in `folder`.
pub fn write_one_yaml(folder: &Path, cases: impl Iterator<Item = Case>) -> std::io::Result<()> {
    fs::write(folder.join("all.yaml"), cases.map(|case| case.yaml + "---\n").collect::<String>())
}

pub fn write_plain(folder: &Path, cases: impl Iterator<Item = Case>) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    cases.enumerate().try_for_each(|(index, case)| {
        fs::write(folder.join(format!("{index}.in")), case.input)?;
        fs::write(folder.join(format!("{index}.out")), case.output)
    })
}
