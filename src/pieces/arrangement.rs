//! Pieces on a board.

use super::Kind;
use crate::queens::Square;

/// One piece on its square. These sort in reading order, and then by kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Post {
    row: u32,
    column: u32,
    pub kind: Kind,
}

impl Post {
    pub fn new(kind: Kind, square: Square) -> Self {
        let narrow = |line: usize| line.try_into().unwrap_or(u32::MAX);
        Self { row: narrow(square.row), column: narrow(square.column), kind }
    }

    pub fn square(self) -> Square {
        Square::new(self.row as usize, self.column as usize)
    }
}

/// Pieces on a board: a solution, or what someone claims to be one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    height: usize,
    width: usize,
    posts: Box<[Post]>,
}

impl Arrangement {
    /// These pieces, in any order, on a board of `height` rows and `width` columns. Whether they
    /// may stand so is for [`check`](super::check()) to say.
    pub fn new(
        height: usize,
        width: usize,
        pieces: impl IntoIterator<Item = (Kind, Square)>,
    ) -> Self {
        let posts = pieces.into_iter().map(|(kind, square)| Post::new(kind, square));
        Self::of_posts(height, width, posts)
    }

    pub(crate) fn of_posts(height: usize, width: usize, posts: impl Iterator<Item = Post>) -> Self {
        let mut posts = Box::from_iter(posts);
        posts.sort_unstable();
        Self { height, width, posts }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Each piece with its square, in reading order.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (Kind, Square)> {
        self.posts.iter().map(|post| (post.kind, post.square()))
    }

    pub(crate) fn posts(&self) -> &[Post] {
        &self.posts
    }
}
