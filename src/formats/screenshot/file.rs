//! Decodes a PNG, JPEG or WebP.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::Pixels;

/// Whether a file starts as a PNG, JPEG or WebP does. Its first 16 bytes tell.
pub fn is_image(head: &[u8]) -> bool {
    use ImageFormat::{Jpeg, Png, WebP};
    matches!(image::guess_format(head), Ok(Png | Jpeg | WebP))
}

pub fn decode(bytes: &[u8]) -> Result<Pixels, String> {
    // The decoders' own words are for programmers, and may quote the file.
    let damaged = |cause| match cause {
        ImageError::Limits(_) => "the picture is too large to decode; crop it".to_owned(),
        _ => "the picture is damaged or cut short; save it again".to_owned(),
    };
    if !is_image(bytes) {
        return Err("this is no PNG, JPEG or WebP; save the picture as one of those".into());
    }
    let format = image::guess_format(bytes).map_err(damaged)?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Pixels::require_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Pixels::from_rgba(image.width() as usize, image.height() as usize, &image.into_rgba8())
}
