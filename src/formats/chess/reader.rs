//! The choice of a reader, by the name of its format or by the start of the text.
//!
//! The formats that have a grammar come first: JSON, then PGN, then CSV. Any other text is a list
//! if most of its lines are positions, and otherwise a paste.

use super::csv::CsvReader;
use super::embedded::has_fen;
use super::format::PositionFormat;
use super::json::Json;
use super::list::{ListReader, is_blank, is_perft_note, lone_side};
use super::paste::{BoardsWanted, Paste, has_literal};
use super::pgn::{Games, opens_game};
use super::reading::Entries;
use crate::base::words::excerpt;
use crate::formats::text::{advised, fold, is_comment, numbered};
use crate::model::{ReadError, ReadErrorKind};

/// How many lines may stand above the first position, header or tag.
const MAX_HEADING: usize = 32;
/// How many lines of a long text show whether it is a list.
const SAMPLE: usize = 1000;

pub(super) enum Reader {
    List(ListReader),
    Csv(Box<CsvReader>),
    Games(Games),
    /// The text is read as a whole, and these are its entries.
    Done(Entries),
}

impl Reader {
    #[inline]
    pub(super) fn take(&mut self, bytes: &[u8], line: usize, out: &mut Entries) {
        match self {
            Self::List(list) => list.take(bytes, line, out),
            Self::Csv(table) => table.take(bytes, line, out),
            Self::Games(games) => games.take(bytes, line, out),
            Self::Done(_) => {}
        }
    }

    /// Hands over whatever it holds back.
    pub(super) fn finish(&mut self, out: &mut Entries) {
        match self {
            Self::List(list) => list.finish(out),
            Self::Csv(table) => table.finish(out),
            Self::Games(games) => games.finish(out),
            Self::Done(entries) => out.append(entries),
        }
    }

    pub(super) fn refusing(error: ReadError) -> Self {
        Self::Done([Err(error)].into())
    }

    fn pasted(paste: Result<Paste, ReadError>) -> Self {
        match paste {
            Ok(paste) if paste.readings.is_empty() => {
                Self::refusing(ReadErrorKind::NoBoard.on_line(1))
            }
            Ok(paste) => Self::Done(paste.readings.into_iter().map(Ok).collect()),
            Err(error) => Self::refusing(error),
        }
    }
}

/// A line and its number.
type Numbered<'a> = (usize, &'a str);

/// The start of a text, or all of it, with `\n` after each line.
pub(super) struct Head<'a> {
    text: &'a str,
    is_whole: bool,
    /// The lines that are not blank.
    written: Vec<Numbered<'a>>,
}

impl<'a> Head<'a> {
    pub(super) fn new(text: &'a str, is_whole: bool) -> Self {
        let written = numbered(text).filter(|(_, line)| !is_blank(line));
        let written = written.take(if is_whole { usize::MAX } else { SAMPLE }).collect();
        Self { text, is_whole, written }
    }

    pub(super) fn reader(&self, format: Option<PositionFormat>) -> Reader {
        let Some(format) = format else {
            return match self.by_grammar().unwrap_or_else(|| self.by_lines()) {
                Reader::Done(mut all) if all.len() == 1 && all[0].is_err() => {
                    all[0] = all[0].clone().map_err(|error| advised(error, self.text));
                    Reader::Done(all)
                }
                reader => reader,
            };
        };
        let missing = |what| Reader::refusing(ReadErrorKind::NotFound(what).on_line(1));
        match format {
            PositionFormat::Pgn if self.has_games() => Reader::Games(Games::default()),
            PositionFormat::Pgn => missing("PGN tag such as [FEN \"...\"]; name another format"),
            PositionFormat::Csv => self.table().unwrap_or_else(|| {
                missing("column of positions; put a header such as `id,FEN` first")
            }),
            PositionFormat::Diagram if self.is_whole => {
                Reader::pasted(Paste::read(self.text, BoardsWanted::Drawn))
            }
            PositionFormat::Json if self.is_whole => match self.json(true) {
                Err(_) if self.has_json_lines() => Reader::List(ListReader::new(Some(format), 0)),
                outcome => outcome.unwrap_or_else(|error| self.bad_json(&error)),
            },
            _ if self.is_whole || (format != PositionFormat::Diagram && self.is_long_list()) => {
                Reader::List(ListReader::new(Some(format), 0))
            }
            _ => Reader::refusing(ReadErrorKind::TooLong.on_line(1)),
        }
    }

    /// The reader of a format that shows itself by its grammar.
    pub(super) fn by_grammar(&self) -> Option<Reader> {
        if self.is_whole
            && !self.written.is_empty()
            && let Ok(json) = self.json(false)
        {
            return Some(json);
        }
        let (first, reader) = match self.has_games() {
            true => ("pgn", Reader::Games(Games::default())),
            false => ("csv", self.table()?),
        };
        // A drawn board is no part of either format, unless it fits in a field of a table.
        let has_field = || first == "csv" && self.written.iter().any(|it| has_literal(it.1));
        let is_drawn = self.is_whole && !has_field();
        Some(match is_drawn.then(|| Paste::read(self.text, BoardsWanted::All)) {
            Some(Ok(paste)) if paste.drawn == 0 => reader,
            Some(Ok(paste)) if paste.drawn == paste.readings.len() => Reader::pasted(Ok(paste)),
            Some(Ok(_)) => {
                Reader::refusing(ReadErrorKind::Ambiguous { first, second: "diagram" }.on_line(1))
            }
            _ => reader,
        })
    }

    fn by_lines(&self) -> Reader {
        let list = Reader::List(ListReader::new(None, self.titles()));
        if !self.is_whole {
            let too_long = || Reader::refusing(ReadErrorKind::TooLong.on_line(1));
            return if self.is_long_list() { list } else { too_long() };
        }
        let (records, others) = self.census();
        if records > 1 && records > others {
            return list;
        }
        let is_about_board = |error: &ReadError| {
            use ReadErrorKind::{Changed, UnclearTurn, Unread};
            matches!(error.kind, Changed | UnclearTurn | Unread { .. })
        };
        match Paste::read(self.text, BoardsWanted::All) {
            Ok(paste) if paste.readings.is_empty() => list,
            Ok(paste) if paste.drawn > 0 || self.is_one_line(&paste) => Reader::pasted(Ok(paste)),
            Ok(paste) if paste.readings.len() == 1 && paste.has_condition => {
                Reader::pasted(Ok(paste))
            }
            Err(error) if records == 0 || (records == 1 && is_about_board(&error)) => {
                Reader::refusing(error)
            }
            _ => match self.json(false) {
                // An indented object that is broken has one fault, and not one for each line.
                Err(error) if self.written.iter().take(2).any(|(_, line)| line.trim() == "{") => {
                    self.bad_json(&error)
                }
                _ => list,
            },
        }
    }

    /// Whether all its boards share the only line that is written, or else stand in comments.
    fn is_one_line(&self, paste: &Paste) -> bool {
        match self.written[..] {
            [(line, _)] => {
                paste.readings.len() == 1 || paste.readings.iter().all(|it| it.line == line)
            }
            _ => self.written.is_empty(),
        }
    }

    /// How many lines are the records of a list, and how many would be its bad entries.
    fn census(&self) -> (usize, usize) {
        let lines = self.written.iter().map(|&(_, line)| line);
        let (records, rest): (Vec<_>, Vec<_>) = lines.partition(|line| has_board(line));
        let is_bad = |line: &&str| !is_perft_note(line) && lone_side(line, 0).is_none();
        (records.len(), rest.into_iter().filter(is_bad).count())
    }

    /// Only a list may pass the limit. One long line may be its first, which is then refused alone.
    fn is_long_list(&self) -> bool {
        let (records, others) = self.census();
        records * 2 > others || !self.text.contains('\n')
    }

    /// The lines above the first position, and that line if it comes soon enough.
    fn heading(&self) -> (&[Numbered<'a>], Option<Numbered<'a>>) {
        let top = &self.written[..self.written.len().min(MAX_HEADING)];
        let first = top.iter().position(|(_, line)| has_board(line));
        (&top[..first.unwrap_or(top.len())], first.map(|index| top[index]))
    }

    fn has_games(&self) -> bool {
        let (above, first) = self.heading();
        // A numbered list may start like a game, so moves alone count only where no FEN follows.
        let is_sign = |line: &str| first.is_none() || line.trim_start().starts_with('[');
        above.iter().chain(&first).any(|(_, line)| opens_game(line) && is_sign(line))
    }

    fn table(&self) -> Option<Reader> {
        let (above, first) = self.heading();
        let named = above.iter().find_map(|&(line, header)| CsvReader::new(header, line, None));
        let unnamed = || CsvReader::new(above.last()?.1, above.last()?.0, Some(first?.1));
        Some(Reader::Csv(named.or_else(unnamed)?.into()))
    }

    /// Reads the text as one value, which may have lines of comment or a Markdown fence around it.
    fn json(&self, is_named: bool) -> Result<Reader, serde_json::Error> {
        let lines = self.text.split('\n').map(|line| if is_comment(line) { "" } else { line });
        let text = Vec::from_iter(lines).join("\n");
        let positions = Json::parse(&text, 1, is_named)?.positions().into_iter();
        Ok(Reader::Done(positions.map(|draft| Ok(draft?.reading)).collect()))
    }

    fn has_json_lines(&self) -> bool {
        let is_value = |(_, line): &Numbered| Json::parse(line, 1, true).is_ok();
        self.written.len() > 1 && self.written.iter().take(2).any(is_value)
    }

    fn bad_json(&self, error: &serde_json::Error) -> Reader {
        let line = self.text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let rest = line.get(error.column().saturating_sub(1)..).filter(|_| !error.is_eof());
        let found =
            rest.map_or("a text that is cut short".into(), |it| format!("`{}`", excerpt(it)));
        Reader::refusing(
            ReadErrorKind::Unexpected { expected: "JSON", found }.on_line(error.line()),
        )
    }

    /// The number of lines above the first FEN, if they read as a title and not as bad positions.
    fn titles(&self) -> usize {
        let (above, Some((first, _))) = self.heading() else { return 0 };
        let is_single = self.is_whole && self.written.len() == above.len() + 1;
        let is_set_apart = is_single || above.last().is_some_and(|(line, _)| line + 1 < first);
        let is_title = |(_, line): &Numbered| {
            let line = fold(line);
            let is_capitalised =
                line.trim_start().starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
            line.trim_end().ends_with([':', '[']) || (is_capitalised && is_set_apart)
        };
        if above.iter().all(is_title) { first - 1 } else { 0 }
    }
}

fn has_board(line: &str) -> bool {
    has_fen(line) || has_literal(line)
}

/// Ends each line with `\n`, whatever ended it before.
pub(super) fn unified(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
