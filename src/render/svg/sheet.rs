//! A sheet of SVG that is filled from the top down. All its measures are in pixels.

use std::collections::HashSet;

use super::shapes::{self, SQUARE};
use super::{layers, legend};
use crate::board::Role;
use crate::render::picture::{Coordinates, Picture, fairies_in};
use crate::render::text::{escaped, width, wrapped};

const PADDING: usize = 14;
const LABEL_ROOM: usize = 20;
const LINE_HEIGHT: usize = 19;
const FONT_SIZE: usize = 13;
/// The reader's font is unknown, so text is measured by a generous average letter.
const LETTER_WIDTH: usize = 7;
const LEGEND_ICON: usize = 22;
const SMALLEST_SQUARE: usize = 12;
/// A square of a heat map holds a number.
const SMALLEST_HEAT_SQUARE: usize = 32;
const NARROWEST_SHEET: usize = 400;
/// A row of boards stays within this width, unless one board is wider.
const ROW_WIDTH: usize = 1260;

pub struct Sheet<'a> {
    pictures: &'a [Picture],
    /// The side that a board has, unless its squares would be too small.
    wanted_side: usize,
    elements: Vec<String>,
    width: usize,
    /// Where the free part starts.
    top: usize,
}

impl<'a> Sheet<'a> {
    /// Lays out `pictures` in rows under `heading`. Without a heading, their own titles are bold.
    pub fn new(heading: &str, pictures: &'a [Picture], wanted_side: usize) -> Self {
        let mut sheet = Self::blank(pictures, pictures, wanted_side);
        sheet.section(heading, pictures);
        sheet.legend();
        sheet
    }

    /// Lays out the first half of `pictures`, a line to cut along, and the second half smaller.
    pub fn in_halves(headings: [&str; 2], pictures: &'a [Picture], sides: [usize; 2]) -> Self {
        let (first, second) = pictures.split_at(pictures.len() / 2);
        let mut sheet = Self::blank(pictures, first, sides[0]);
        sheet.section(headings[0], first);
        let (top, width) = (sheet.top + 3 * PADDING, sheet.width);
        sheet.elements.push(format!(r#"<path class="cut" d="M0 {top}H{width}"/>"#));
        (sheet.top, sheet.wanted_side) = (top + PADDING, sides[1]);
        sheet.section(headings[1], second);
        sheet
    }

    /// A sheet for `pictures` that is as wide as the `first` of them need.
    fn blank(pictures: &'a [Picture], first: &[Picture], wanted_side: usize) -> Self {
        let mut sheet =
            Self { pictures, wanted_side, elements: vec![], width: 0, top: PADDING / 2 };
        let step = sheet.column(first) + PADDING;
        let across = boards_across(first.len()).min(ROW_WIDTH / step).max(1);
        sheet.width = (across * step + PADDING).max(NARROWEST_SHEET);
        sheet
    }

    /// The width that each of these takes.
    fn column(&self, pictures: &[Picture]) -> usize {
        let sides = pictures.iter().map(|picture| picture.width * self.square_side(picture));
        LABEL_ROOM + sides.fold(self.wanted_side, usize::max)
    }

    fn section(&mut self, heading: &str, pictures: &[Picture]) {
        let column = self.column(pictures);
        let across = ((self.width - PADDING) / (column + PADDING)).max(1);
        self.paragraph(heading, PADDING, self.width - 2 * PADDING, "title");
        let (class, indent) = if heading.is_empty() { ("title", 0) } else { ("note", LABEL_ROOM) };
        for (number, row) in pictures.chunks(across).enumerate() {
            self.top += if number > 0 || !heading.is_empty() { PADDING / 2 } else { 0 };
            self.for_each_in(row, column, |sheet, picture, left| {
                sheet.paragraph(&picture.title, left + indent, column - indent, class);
            });
            self.for_each_in(row, column, |sheet, picture, left| {
                sheet.board(picture, left);
                let key = picture.labels.is_empty().then_some(&picture.key);
                for note in picture.notes.iter().chain(key) {
                    sheet.paragraph(note, left + indent, column - indent, "note");
                }
            });
        }
    }

    /// Draws a part of each picture of a row, all from the same height, and goes below them all.
    fn for_each_in(
        &mut self,
        row: &[Picture],
        column: usize,
        draw: impl Fn(&mut Self, &Picture, usize),
    ) {
        let (top, mut bottom) = (self.top, self.top);
        for (index, picture) in row.iter().enumerate() {
            self.top = top;
            draw(self, picture, PADDING + index * (column + PADDING));
            bottom = bottom.max(self.top);
        }
        self.top = bottom;
    }

    fn square_side(&self, picture: &Picture) -> usize {
        let smallest = if picture.has_heat() { SMALLEST_HEAT_SQUARE } else { SMALLEST_SQUARE };
        (self.wanted_side / picture.height.max(picture.width).max(1)).max(smallest)
    }

    fn paragraph(&mut self, text: &str, left: usize, room: usize, class: &str) {
        let letter_width = LETTER_WIDTH + usize::from(class == "title");
        for line in wrapped(text, room / letter_width) {
            self.top += LINE_HEIGHT;
            self.text(&line, (left, self.top), class);
        }
    }

    /// Draws a board with its coordinates. Chess has its files below, and queens have columns
    /// above.
    fn board(&mut self, picture: &Picture, left: usize) {
        let square = self.square_side(picture);
        let (x, top, side) = (left + LABEL_ROOM, self.top, picture.height * square);
        let (y, baseline) = match picture.coordinates {
            _ if picture.is_for_print => (top + 9, top),
            Coordinates::Chess => (top + 9, top + side + 24),
            Coordinates::From(_) => (top + 22, top + 17),
        };
        let font_size = if square >= 32 { FONT_SIZE } else { 10 };
        self.elements.push(format!(r#"<g font-size="{font_size}">"#));
        let numbered = if picture.is_for_print { 0 } else { picture.height.max(picture.width) };
        for index in (0..numbered).step_by(if square >= 15 { 1 } else { 5 }) {
            let middle = index * square + square / 2;
            if index < picture.width {
                self.text(&picture.column_label(index), (x + middle, baseline), "coordinate");
            }
            if index < picture.height {
                self.text(&picture.row_label(index), (x - 10, y + middle + 4), "coordinate");
            }
        }
        self.elements.push("</g>".into());
        self.scaled("board", (x, y), square, &layers(picture));
        self.top += side + 26;
    }

    fn text(&mut self, text: &str, (x, y): (usize, usize), class: &str) {
        let text = escaped(text);
        self.elements.push(format!(r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#));
    }

    /// Places shapes so that a square is `square` pixels wide.
    fn scaled(&mut self, class: &str, (x, y): (usize, usize), square: usize, shapes: &str) {
        let scale = square as f64 / SQUARE as f64;
        let place = format!("translate({x} {y}) scale({scale})");
        self.elements.push(format!("<g class=\"{class}\" transform=\"{place}\">\n{shapes}\n</g>"));
    }

    fn legend(&mut self) {
        let mut left = self.width;
        for (icon, meaning) in legend(self.pictures) {
            let room = LEGEND_ICON + 6 + (width(meaning) + 1) * LETTER_WIDTH;
            if left + room > self.width {
                (left, self.top) = (PADDING, self.top + LEGEND_ICON + 8);
            }
            self.scaled("key", (left, self.top - LEGEND_ICON + 2), LEGEND_ICON, &icon);
            self.text(meaning, (left + LEGEND_ICON + 6, self.top - 4), "note");
            left += room + 8;
        }
    }

    /// The whole file. It defines the pieces that it shows, and `extra_roles`.
    pub fn finish(self, title: &str, extra_roles: &[Role]) -> String {
        let cells =
            self.pictures.iter().flat_map(Picture::cells).filter(|(_, cell)| cell.fairy.is_none());
        let roles = cells.filter_map(|(_, cell)| Some(cell.piece?.role));
        let used: HashSet<Role> = roles.chain(extra_roles.iter().copied()).collect();
        let roles = Role::ALL.into_iter().filter(|role| used.contains(role));
        let mut pieces: String = roles.map(shapes::piece_definition).collect();
        pieces.extend(fairies_in(self.pictures).into_iter().map(shapes::fairy_definition));
        pieces.extend(self.pictures.iter().any(|p| p.has_stars).then_some(shapes::STAR));

        let (width, height) = (self.width, self.top + PADDING - 2);
        let (paper_width, paper_height) = (width - 1, height - 1);
        let (title, style) = (escaped(title), own_style());
        let elements = self.elements.join("\n");
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" class="queenside">
<title>{title}</title>
<style>
{style}</style>
<defs>{pieces}</defs>
<rect class="paper" x="0.5" y="0.5" width="{paper_width}" height="{paper_height}" rx="8"/>
<g class="words" font-size="{FONT_SIZE}">
{elements}
</g>
</svg>
"#
        )
    }
}

/// The rules of picture.css, one to a line, narrowed to our own pictures. Those of an SVG that
/// stands inline in a page would otherwise apply to the whole page.
fn own_style() -> String {
    let narrowed = |(selectors, body): (&str, &str)| {
        format!(".queenside {} {{{body}\n", selectors.replace(", ", ", .queenside "))
    };
    include_str!("picture.css")
        .lines()
        .filter_map(|rule| rule.split_once(" {"))
        .map(narrowed)
        .collect()
}

/// Up to four boards share a row. More make a block that is no taller than wide.
fn boards_across(count: usize) -> usize {
    if count <= 4 { count } else { (count - 1).isqrt() + 1 }
}
