//! Draws pictures as text. The board is ASCII but for a user's labels, and colour only adds to it.

use std::collections::HashMap;

use anstyle::{Ansi256Color, Style};

use super::names::suits_text;
use super::picture::{Cell, Coordinates, Mark, Picture, Segment};
use super::picture::{Spot, Stroke, TORUS, fairies_in, is_dark, marks_in};
use super::text::{printable, width, wrapped};
use crate::base::words::letters;
use crate::board::{Piece, Side};
use crate::model::Kind;

/// The columns between two boards that stand side by side.
const GAP: usize = 3;

/// Where pictures are drawn as text: how wide it is, and whether it shows colour.
#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    columns: usize,
    colour: bool,
}

impl Terminal {
    /// A terminal of this many columns, without colour.
    pub fn new(columns: usize) -> Self {
        Self { columns, colour: false }
    }

    /// Whether to use the ANSI codes for 256 colours.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// How many boards as wide as `picture` fit side by side: 0 if even one is too wide.
    pub fn fits(&self, picture: &Picture) -> usize {
        let grid = MeasuredBoard::new(picture, self.columns);
        let across = self.columns.saturating_add(GAP) / (grid.width_with_title() + GAP);
        across.max(usize::from(grid.width() <= self.columns))
    }

    /// Draws `pictures` side by side as far as they fit, with their notes and one legend.
    ///
    /// ```
    /// use queenside::queens::{self, Options, Problem};
    /// use queenside::render::{Picture, Terminal};
    ///
    /// let problem = Problem::new(4);
    /// let solution = queens::solutions(&problem, &Options::new())?.next().unwrap()?;
    /// let text = Terminal::new(80).draw(&[Picture::solution(&problem, &solution)?]);
    /// assert_eq!(text, "   0  1  2  3
    /// 0  .  Q  .  .
    /// 1  .  .  .  Q
    /// 2  Q  .  .  .
    /// 3  .  .  Q  .
    /// ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draw(&self, pictures: &[Picture]) -> String {
        let across = pictures.iter().map(|picture| self.fits(picture)).min().unwrap_or(0);
        let mut lines = Vec::new();
        for row in pictures.chunks(across.max(1)) {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.extend(self.side_by_side(row));
            for note in
                row.iter().flat_map(|picture| MeasuredBoard::new(picture, self.columns).notes())
            {
                lines.extend(wrapped(note, self.columns.max(20)));
            }
        }
        lines.extend(self.legend(pictures));
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn side_by_side(&self, pictures: &[Picture]) -> Vec<String> {
        let height = pictures.iter().map(|picture| picture.height + 2).max().unwrap_or(0);
        let mut lines = vec![String::new(); height];
        for picture in pictures {
            let (grid, title) =
                (MeasuredBoard::new(picture, self.columns), printable(&picture.title));
            let room = grid.width_with_title() + GAP;
            let title = (self.paint(&title, Style::new().bold()), width(&title));
            let rows = grid.lines(self).into_iter().map(|row| (row, grid.width()));
            let mut parts = [title].into_iter().chain(rows);
            for line in &mut lines {
                let (text, width) = parts.next().unwrap_or_default();
                *line += &(text + &" ".repeat(room - width));
            }
        }
        let has_title = pictures.iter().any(|picture| !picture.title.is_empty());
        lines.split_off(usize::from(!has_title))
    }

    fn legend(&self, pictures: &[Picture]) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let marks = marks_in(pictures).into_iter().map(|mark| {
            let [left, right] = brackets(mark);
            let sample = match mark {
                Mark::Blocked => '#',
                Mark::Reason | Mark::Place | Mark::Supposed => ' ',
                Mark::Moved | Mark::Differs => ' ',
                _ if mark.is_of_a_group() => ' ',
                _ => 'x',
            };
            format!("{} {}", format!("{left}{sample}{right}").trim(), mark.meaning())
        });
        let has_blocks = pictures.iter().any(Picture::has_blocks);
        let blocks = has_blocks.then(|| "1, 2, ... counted together".into());
        let fairies =
            fairies_in(pictures).into_iter().map(|kind| format!("{} {kind}", kind.letter()));
        let torus = pictures.iter().any(|picture| picture.is_torus).then(|| TORUS.into());
        for entry in marks.chain(blocks).chain(fairies).chain(torus) {
            match lines.last_mut() {
                Some(line) if line.len() + GAP + entry.len() <= self.columns => {
                    *line += &(" ".repeat(GAP) + &entry);
                }
                _ => lines.push(entry),
            }
        }
        lines
    }

    fn paint(&self, text: &str, style: Style) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// One board, measured for text.
struct MeasuredBoard<'a> {
    picture: &'a Picture,
    /// The width of the row labels.
    margin: usize,
    /// What each region is called, and the width of the longest name.
    names: Vec<String>,
    name_width: usize,
    is_labelled: bool,
}

impl<'a> MeasuredBoard<'a> {
    /// Regions keep their labels if the board then fits in `columns`.
    fn new(picture: &'a Picture, columns: usize) -> Self {
        let regions = if picture.has_regions() { picture.height } else { 0 };
        let lettered = Self::with_names(picture, (0..regions).map(letters).collect());
        // A hint has a key, which tells its queens from a label `Q`.
        let suits = |label: &String| suits_text(label) || (label == "Q" && !picture.key.is_empty());
        if picture.labels.is_empty() || !picture.labels.iter().all(suits) {
            return lettered;
        }
        // A word is parted from its queen.
        let gap = if picture.labels.iter().any(|label| width(label) > 2) { " " } else { "" };
        let names = picture.labels.iter().map(|label| format!("{gap}{label}"));
        let labelled = Self { is_labelled: true, ..Self::with_names(picture, names.collect()) };
        if labelled.width() <= columns.max(lettered.width()) { labelled } else { lettered }
    }

    fn with_names(picture: &'a Picture, names: Vec<String>) -> Self {
        let margin = picture.row_label(picture.height.saturating_sub(1)).len();
        let name_width = names.iter().map(|name| width(name)).max().unwrap_or(0);
        Self { picture, margin, names, name_width, is_labelled: false }
    }

    fn notes(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.picture.notes.iter().chain((!self.is_labelled).then_some(&self.picture.key))
    }

    fn width(&self) -> usize {
        self.margin + 1 + self.picture.width * (3 + self.name_width)
    }

    fn width_with_title(&self) -> usize {
        self.width().max(width(&printable(&self.picture.title)))
    }

    /// The rows and the column labels, all of one width.
    fn lines(&self, terminal: &Terminal) -> Vec<String> {
        let &Self { picture, margin, name_width, .. } = self;
        let trails = trails(&picture.lines);
        let faint = |text: String| terminal.paint(&text, Style::new().dimmed());

        // The squares of a named line may all have other brackets, so its label has them too.
        let around = |(row, column), mark| {
            let cell = picture.get((row as isize, column as isize));
            if cell.is_some_and(|cell| cell.marks.contains(&mark)) {
                brackets(mark)[0]
            } else {
                ' '
            }
        };
        let label =
            |row| format!("{:>margin$}{}", picture.row_label(row), around((row, 0), Mark::Row));
        let mut lines = Vec::from_iter((0..picture.height).map(label).map(faint));
        for (spot, cell) in picture.cells() {
            let trail = trails.get(&spot).copied();
            let text = self.cell_text(cell, trail.map(|(glyph, _)| glyph));
            let style = cell_style(picture, spot, cell, trail.map(|(_, stroke)| stroke));
            lines[spot.0 as usize] += &terminal.paint(&text, style);
        }

        let label = |column| {
            let (label, bar) = (picture.column_label(column), around((0, column), Mark::Column));
            let opening = if label.len() < 2 + name_width { bar.into() } else { String::new() };
            format!("{opening}{label:>0$}{bar}", 1 + name_width)
        };
        let labels: String = (0..picture.width).map(label).collect();
        let labels = faint(format!("{:margin$} {labels}", ""));
        match picture.coordinates {
            Coordinates::Chess => lines.push(labels),
            Coordinates::From(_) => lines.insert(0, labels),
        }
        lines
    }

    fn cell_text(&self, cell: &Cell, trail: Option<char>) -> String {
        let letter = |piece: Piece| match self.picture.coordinates {
            Coordinates::Chess => piece.letter(),
            Coordinates::From(_) if self.picture.has_stars => '*',
            Coordinates::From(_) => {
                cell.fairy.map_or(piece.letter().to_ascii_uppercase(), Kind::letter)
            }
        };
        // Groups take only the brackets that nothing else needs. A region has no label to carry its
        // sign, so it then takes the blank between them.
        let has_brackets = cell.marks.first().is_some_and(|&first| first < Mark::Crossed);
        let blank = if has_brackets && cell.marks.contains(&Mark::Region) { ':' } else { ' ' };
        let bare = match cell.region {
            _ if cell.marks.contains(&Mark::Blocked) => '#',
            _ if cell.marks.contains(&Mark::Crossed) || cell.marks.contains(&Mark::Remove) => 'x',
            region => {
                let digit = cell.block.map(|block| char::from(b'0' + (block as u8 + 1) % 10));
                digit.unwrap_or(if region.is_some() { blank } else { '.' })
            }
        };
        let shade = cell.heat.as_ref().and_then(|heat| heat.shade);
        let shade = shade.map(|shade| char::from(b'1' + (8.0 * shade).round() as u8));
        let glyph = cell.piece.map(letter).or(trail).or(shade).unwrap_or(bare);
        // A cross has its glyph, and what a hint decides matters more than its reason.
        let is_decided = cell.marks.first().is_some_and(|&first| first < Mark::Reason);
        let is_shown = |&mark: &Mark| match mark {
            Mark::Crossed => false,
            Mark::Reason => !is_decided,
            _ => !has_brackets || !mark.is_of_a_group(),
        };
        let mut marks = cell.marks.iter().copied().filter(is_shown);
        let [left, right] = match (marks.next(), marks.next()) {
            (Some(first), second) => [brackets(first)[0], brackets(second.unwrap_or(first))[1]],
            _ if glyph == '-' => ['-', '-'],
            _ => [' ', ' '],
        };
        let hole = || "#".repeat(self.name_width);
        let name = cell.region.map_or_else(hole, |region| self.names[region].clone());
        format!("{left}{glyph}{name}{:1$}{right}", "", self.name_width - width(&name))
    }
}

/// What each line leaves on the squares between its ends. A knight's move leaves nothing.
fn trails(lines: &[Segment]) -> HashMap<Spot, (char, Stroke)> {
    let mut trails = HashMap::new();
    for &Segment { from, to, stroke } in lines {
        let (down, across) = (to.0 - from.0, to.1 - from.1);
        let glyph = match (down, across) {
            (0, _) => '-',
            (_, 0) => '|',
            _ if down == across => '\\',
            _ if down == -across => '/',
            _ => continue,
        };
        for distance in 1..down.abs().max(across.abs()) {
            let spot = (from.0 + distance * down.signum(), from.1 + distance * across.signum());
            let (drawn, _) = trails.entry(spot).or_insert((glyph, stroke));
            if *drawn != glyph {
                *drawn = '+';
            }
        }
    }
    trails
}

fn brackets(mark: Mark) -> [char; 2] {
    match mark {
        Mark::Faulty | Mark::Hanging => ['!', '!'],
        Mark::Given | Mark::Subject | Mark::Moved => ['[', ']'],
        Mark::Captured | Mark::Reason => ['(', ')'],
        Mark::Pinned | Mark::Remove => ['{', '}'],
        Mark::Place => ['>', '<'],
        Mark::Supposed | Mark::Differs => ['?', '?'],
        Mark::Crossed => [' ', ' '],
        Mark::Blocker => ['=', '='],
        Mark::Blocked => ['#', '#'],
        Mark::Row => ['-', '-'],
        Mark::Column => ['|', '|'],
        Mark::Rising => ['/', '/'],
        Mark::Falling => ['\\', '\\'],
        Mark::Region => [':', ':'],
    }
}

/// Sets both ink and ground, so that it reads the same in light and dark terminals.
fn cell_style(picture: &Picture, spot: Spot, cell: &Cell, trail: Option<Stroke>) -> Style {
    let ground = match (cell.marks.first(), cell.region) {
        (Some(Mark::Faulty | Mark::Captured | Mark::Hanging | Mark::Remove), None) => 217,
        (Some(Mark::Given | Mark::Subject | Mark::Reason | Mark::Place), None) => 153,
        (Some(Mark::Pinned), None) => 183,
        (Some(Mark::Blocked | Mark::Blocker), None) => 248,
        (_, Some(region)) => picture.palette.in_terminal(region),
        _ if is_dark(spot) => 187,
        _ => 230,
    };
    let ink = match (cell.piece, trail) {
        (Some(piece), _) if piece.side == Side::White => 19,
        (Some(_), _) => 16,
        (None, Some(Stroke::Attack | Stroke::Conflict)) => 124,
        (None, Some(_)) => 24,
        (None, None) if cell.marks.contains(&Mark::Remove) => 124,
        (None, None) if cell.marks.contains(&Mark::Reason) => 19,
        (None, None) => 240,
    };
    let style = Ansi256Color(ink).on(Ansi256Color(ground));
    if ink != 240 { style.bold() } else { style }
}
