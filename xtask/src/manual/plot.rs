//! A dot plot of speed ratios, with a row for each function.

use anyhow::Result;
use plotters::prelude::*;

use super::speeds::{Ratios, TYPES};

/// One for each type, from Okabe and Ito's palette for colour-blind readers.
const COLOURS: [RGBColor; 4] = [
    RGBColor(230, 159, 0),
    RGBColor(204, 121, 167),
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
];

const ROW_HEIGHT: u32 = 16;

/// Returns the plot as SVG.
pub fn draw(title: &str, ratios: &Ratios) -> Result<String> {
    let rows = Vec::from_iter(ratios.iter().rev());
    let all = || ratios.values().flatten().flatten().copied();
    // The axis counts doublings, so that twice as fast and twice as slow look alike.
    let least = all().fold(1.0, f64::min).log2().floor();
    let most = all().fold(1.0, f64::max).log2().ceil() + 0.5;

    let mut svg = String::new();
    let size = (720, 110 + ROW_HEIGHT * rows.len() as u32);
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 20))
        .margin(12)
        .x_label_area_size(44)
        .y_label_area_size(80)
        .build_cartesian_2d(least..most, -1..rows.len() as i32)?;
    let name = |&row: &i32| {
        rows.get(row as usize)
            .map_or("", |row| row.0.trim_start_matches("fast_"))
            .into()
    };
    chart
        .configure_mesh()
        .x_labels((most - least) as usize + 1)
        .x_label_formatter(&|doublings| format!("{}x", doublings.exp2()))
        .y_labels(rows.len() + 2)
        .y_label_formatter(&name)
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .label_style(("sans-serif", 15))
        .x_desc("Our speed, as a multiple of the peer's")
        .draw()?;
    chart.draw_series([PathElement::new(
        [(0.0, -1), (0.0, rows.len() as i32)],
        BLACK,
    )])?;
    for (column, colour) in COLOURS.into_iter().enumerate() {
        let dot = |(row, (_, ratios)): (i32, &(_, &[Option<f64>; 4]))| {
            Some(Circle::new(
                (ratios[column]?.log2(), row),
                4,
                colour.mix(0.8).filled(),
            ))
        };
        let dots = Vec::from_iter((0..).zip(&rows).filter_map(dot));
        if !dots.is_empty() {
            let legend = move |(x, y)| Circle::new((x + 12, y), 4, colour.filled());
            chart.draw_series(dots)?.label(TYPES[column]).legend(legend);
        }
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperRight)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .border_style(BLACK.mix(0.3))
        .draw()?;
    area.present()?;
    drop((chart, area));
    Ok(svg)
}
