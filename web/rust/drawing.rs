//! A picture, as the page takes it.

use queenside::playground::Drawing;
use queenside::render::Picture;
use serde_json::{Value, json};

pub fn drawing(picture: &Picture) -> Value {
    let Drawing { shapes, rows, columns, squares, title, notes, legend } = picture.drawing();
    json!({
        "shapes": shapes, "rows": rows, "columns": columns, "squares": squares,
        "title": title, "notes": notes, "legend": legend,
    })
}
