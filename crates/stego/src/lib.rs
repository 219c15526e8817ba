//! Hides a message in a PNG file, and reads it back.
//!
//! It works on the file's own bytes, because a canvas may convert colours or add noise, and either
//! would wipe out the lowest bits. The message is in the blue, or in the grey of a grey picture.

#[cfg(test)]
mod tests;

use std::io::Cursor;

use imagesize::ImageType;
use plainsight_core::hamming::hiding::{self, Pixels, sample};
use png::{BitDepth, ColorType, Compression, Decoder, Encoder, Info, Transformations};
use wasm_bindgen::prelude::*;

/// A PNG is held whole, at up to eight bytes to a pixel.
const MOST_PNG_PIXELS: u32 = 4096 * 4096;

/// Any other picture is decoded by the browser, and then shrunk.
const MOST_OTHER_PIXELS: u32 = 8192 * 8192;

/// What the start of a picture's file says, before anything is decoded.
#[wasm_bindgen]
#[derive(Debug, PartialEq, Eq)]
pub struct PictureHeader {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Whether the file is a PNG.
    #[wasm_bindgen(js_name = isPng)]
    pub is_png: bool,
    /// The most pixels that a picture of its kind may have.
    pub limit: u32,
}

/// The header of a file, unless that is not a picture.
#[wasm_bindgen(js_name = pictureHeader)]
pub fn picture_header(file: &[u8]) -> Option<PictureHeader> {
    let is_png = imagesize::image_type(file).ok()? == ImageType::Png;
    let size = imagesize::blob_size(file).ok()?;
    let limit = if is_png { MOST_PNG_PIXELS } else { MOST_OTHER_PIXELS };
    Some(PictureHeader { width: size.width, height: size.height, is_png, limit })
}

/// A picture in which a message is hidden, or can be.
#[wasm_bindgen]
pub struct Cover {
    /// Its size, its kind of pixel, and how its colours are to be shown.
    info: Info<'static>,
    bytes: Vec<u8>,
    /// The byte of each pixel that carries the message.
    carriers: Pixels,
}

#[wasm_bindgen]
impl Cover {
    /// The figure's own picture.
    pub fn sample() -> Self {
        let pixel = |(paint, &blue): (u8, &u8)| {
            let [red, green, _] = sample::PALETTE[usize::from(paint)];
            [red, green, blue]
        };
        let blues = sample::blues();
        let bytes = sample::paints().into_iter().zip(blues.values()).flat_map(pixel).collect();
        Self::new(layout(sample::WIDTH as u32, sample::HEIGHT as u32, ColorType::Rgb), bytes)
    }

    /// A picture as a canvas gives it.
    #[wasm_bindgen(js_name = fromCanvas)]
    pub fn from_canvas(rgba: Vec<u8>, width: u32, height: u32) -> Self {
        Self::new(layout(width, height, ColorType::Rgba), rgba)
    }

    /// The picture in a PNG file, unless that is damaged or past the limit. A palette is turned into
    /// full colour, since the next entry in a palette may look quite different.
    #[wasm_bindgen(js_name = fromPng)]
    pub fn from_png(file: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::EXPAND);
        decoder.set_ignore_text_chunk(true);
        let (width, height) = decoder.read_header_info().ok()?.size();
        width.checked_mul(height).filter(|&pixels| pixels <= MOST_PNG_PIXELS)?;

        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        bytes.truncate(frame.buffer_size());
        let (mut info, old) = (layout(frame.width, frame.height, frame.color_type), reader.info());
        info.bit_depth = frame.bit_depth;
        info.srgb = old.srgb;
        info.source_gamma = old.gamma();
        info.source_chromaticities = old.chromaticities();
        info.icc_profile.clone_from(&old.icc_profile);
        Some(Self::new(info, bytes))
    }

    /// The most bytes of a message that it can hold.
    pub fn room(&self) -> usize {
        hiding::room_in(self.carriers.blocks())
    }

    /// The message that is hidden in it, if there is one.
    pub fn read(&self) -> Option<String> {
        self.carriers.read()
    }

    /// How many pixels a message changes, and how many the plain method would, if there is room.
    pub fn changes(&self, message: &str) -> Option<Vec<usize>> {
        let plan = self.carriers.plan(message).ok()?;
        Some(vec![plan.changes().count(), plan.plain_changes()])
    }

    /// A PNG file of it with a message hidden, if there is room.
    pub fn hide(&self, message: &str) -> Option<Vec<u8>> {
        let (mut bytes, mut file) = (self.bytes.clone(), Vec::new());
        for pixel in self.carriers.plan(message).ok()?.changes() {
            bytes[pixel * self.info.bytes_per_pixel() + carrier(&self.info)] ^= 1;
        }
        let mut encoder = Encoder::with_info(&mut file, self.info.clone()).ok()?;
        encoder.set_compression(Compression::Fast);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&bytes).and_then(|()| writer.finish()).ok()?;
        Some(file)
    }

    fn new(info: Info<'static>, bytes: Vec<u8>) -> Self {
        let values = bytes.iter().skip(carrier(&info)).step_by(info.bytes_per_pixel());
        Self { carriers: Pixels::new(values.copied().collect(), info.width as usize), info, bytes }
    }
}

fn layout(width: u32, height: u32, colours: ColorType) -> Info<'static> {
    let mut info = Info::with_size(width, height);
    info.color_type = colours;
    info
}

/// Which of a pixel's bytes carries the message: the lowest of its last colour.
fn carrier(info: &Info) -> usize {
    let colours = if info.color_type.samples() < 3 { 1 } else { 3 };
    colours * if info.bit_depth == BitDepth::Sixteen { 2 } else { 1 } - 1
}
