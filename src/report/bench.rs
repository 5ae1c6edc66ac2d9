//! Solutions' time and memory side by side, and what follows from them.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::plot::{plot, symbol};
use super::style::{BOLD, DIM, PLAIN};
use super::summary::names;
use super::text::{Line, indent, paragraphs, table, wrap, write_lines};
use crate::model::{Point, Problem, Series, format_bytes, format_duration};

pub fn bench(out: &mut dyn Write, problem: &Problem, series: &[Series], width: usize) -> io::Result<()> {
    let width = width.saturating_sub(2);
    let names = names(&series.iter().map(|series| &*series.solution).collect::<Vec<_>>());
    let note = |text| wrap(Line::default(), DIM, text, width);
    let plot = plot(series, width).map(|plot| {
        [note("time against values in the input, log-log; * is several solutions"), plot].concat()
    });
    let body = paragraphs([
        tables(series, &names, width),
        plot.unwrap_or_default(),
        growth(series, &names, width),
        conclusion(series, &names).map(|text| wrap(Line::default(), PLAIN, &text, width)).unwrap_or_default(),
    ]);
    let heading = Line::new(BOLD, &problem.name).with(DIM, "  median time, its spread, and peak memory");
    write_lines(out, &paragraphs([vec![heading], indent(&body, 2)]))
}

fn legend(index: usize, name: &str) -> Line {
    let (letter, style) = symbol(index);
    Line::new(style, &format!("{letter} ")).with(BOLD, name)
}

fn point_at(series: &Series, len: usize) -> Option<&Point> {
    series.points.iter().find(|point| point.len == len)
}

/// As many solutions side by side as fit, then the next ones beneath.
fn tables(series: &[Series], names: &[String], width: usize) -> Vec<Line> {
    let measured: Vec<usize> = (0..series.len()).filter(|&index| !series[index].points.is_empty()).collect();
    let (mut blocks, mut rest) = (Vec::new(), &measured[..]);
    while !rest.is_empty() {
        let fits =
            |&n: &usize| side_by_side(series, names, &rest[..n]).iter().all(|line| line.width() <= width);
        let (shown, later) = rest.split_at((2..=rest.len()).take_while(fits).last().unwrap_or(1));
        blocks.push(side_by_side(series, names, shown));
        rest = later;
    }
    paragraphs(blocks)
}

fn side_by_side(series: &[Series], names: &[String], shown: &[usize]) -> Vec<Line> {
    let points = shown.iter().flat_map(|&index| &series[index].points);
    let lens: BTreeSet<usize> = points.clone().map(|point| point.len).collect();
    let mut rows = vec![vec![Line::new(DIM, "length"), Line::new(DIM, "values")]];
    for &len in &lens {
        let size = points.clone().find(|point| point.len == len).map_or(0, |point| point.size);
        rows.push(vec![Line::new(PLAIN, &len.to_string()), Line::new(PLAIN, &size.to_string())]);
    }
    for &index in shown {
        let figures: Vec<Vec<Line>> =
            lens.iter().map(|&len| figures(point_at(&series[index], len))).collect();
        let column = [vec![legend(index, &names[index])], table(&figures, &[0, 1, 2])].concat();
        for (row, cell) in rows.iter_mut().zip(column) {
            row.push(cell.indented(2));
        }
    }
    table(&rows, &[0, 1])
}

fn figures(point: Option<&Point>) -> Vec<Line> {
    let Some(point) = point else { return vec![Line::new(DIM, "-")] };
    let spread = if point.median().is_zero() { 0.0 } else { point.spread().div_duration_f64(point.median()) };
    vec![
        Line::new(PLAIN, &format_duration(point.median())),
        Line::new(DIM, &format!("±{:.0}%", 100.0 * spread)),
        Line::new(PLAIN, &format_bytes(point.memory)),
    ]
}

fn growth(series: &[Series], names: &[String], width: usize) -> Vec<Line> {
    let legends: Vec<Line> = names.iter().enumerate().map(|(index, name)| legend(index, name)).collect();
    let column = legends.iter().map(Line::width).max().unwrap_or(0) + 2;
    let describe = |(mut legend, series): (Line, &Series)| {
        let mut text = match series.growth() {
            Some(power) => format!("time grows as values^{power:.1}{}", in_words(power)),
            None if series.points.is_empty() => "not measured".to_owned(),
            None => "too few or too quick to tell how time grows".to_owned(),
        };
        text.extend(series.stopped.iter().map(|reason| format!("; {reason}")));
        legend.pad(column);
        wrap(legend, PLAIN, &text, width)
    };
    legends.into_iter().zip(series).flat_map(describe).collect()
}

fn in_words(power: f64) -> &'static str {
    let named = [
        (0.0, ", about constant"),
        (1.0, ", about linear"),
        (2.0, ", about quadratic"),
        (3.0, ", about cubic"),
    ];
    named.into_iter().find(|(exact, _)| (power - exact).abs() < 0.2).map_or("", |(_, name)| name)
}

/// Which solution is fastest at the largest length that all the measured ones reached.
fn conclusion(series: &[Series], names: &[String]) -> Option<String> {
    let measured: Vec<_> = series.iter().zip(names).filter(|(series, _)| !series.points.is_empty()).collect();
    let all_at = |len| -> Option<Vec<(&Point, &String)>> {
        measured.iter().map(|&(series, name)| Some((point_at(series, len)?, name))).collect()
    };
    let lens: BTreeSet<usize> =
        series.iter().flat_map(|series| &series.points).map(|point| point.len).collect();
    let mut ranked = lens.into_iter().rev().find_map(all_at)?;
    ranked.sort_by_key(|(point, _)| point.median());
    let [(best, winner), (second, runner_up), ..] = ranked[..] else { return None };

    let len = best.len;
    let tied = ranked[1..].iter().filter(|(point, _)| !best.differs_from(point));
    let tied: Vec<&str> = tied.map(|(_, name)| name.as_str()).collect();
    if !tied.is_empty() {
        return Some(format!("At length {len}, {winner} is within noise of {}.", tied.join(" and ")));
    }
    let ratio = second.median().div_duration_f64(best.median());
    let lead = if ratio.is_finite() { format!("{ratio:.2} times as fast as") } else { "ahead of".to_owned() };
    Some(format!("At length {len}, {winner} is fastest: {lead} {runner_up}."))
}
