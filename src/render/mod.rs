//! Pictures of boards, and the page that replays a search.
