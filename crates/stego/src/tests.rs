use png::ScaledFloat;

use super::*;

const MESSAGE: &str = "Zoë, 9 o’clock 🙂";

/// Neither side is a multiple of 8.
const SIZE: (u32, u32) = (61, 43);

fn png(colours: ColorType, depth: BitDepth, has_clear_colour: bool) -> Vec<u8> {
    let (mut info, mut file) = (layout(SIZE.0, SIZE.1, colours), Vec::new());
    info.bit_depth = depth;
    info.source_gamma = Some(ScaledFloat::new(0.5));
    let noise = |length: usize| Vec::from_iter((0..length).map(|at| (at * at / 7 + at) as u8));
    info.palette = (colours == ColorType::Indexed).then(|| noise(3 << depth as u8).into());
    info.trns = has_clear_colour.then(|| vec![0, 0].into());
    let bytes = noise((info.raw_row_length() - 1) * SIZE.1 as usize);
    let mut writer = Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_image_data(&bytes).unwrap();
    writer.finish().unwrap();
    file
}

/// Every sample of every pixel, as a number.
fn samples(file: &[u8]) -> Vec<u16> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().bit_depth as usize / 8;
    assert_eq!(reader.info().gamma(), Some(ScaledFloat::new(0.5)));
    let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &it| sum << 8 | u16::from(it));
    bytes.chunks(width).map(number).collect()
}

#[test]
fn every_kind_of_png_changes_by_one_level_of_blue_or_grey_and_gives_the_message_back() {
    use BitDepth::*;
    use ColorType::*;
    // The last two numbers are how many samples a pixel comes to have, and which of them may change.
    let kinds: [(_, &[_], _, usize, usize); 7] = [
        (Grayscale, &[One, Two, Four, Eight, Sixteen], false, 1, 0),
        (Grayscale, &[Eight], true, 2, 0),
        (GrayscaleAlpha, &[Eight, Sixteen], false, 2, 0),
        (Indexed, &[One, Two, Four, Eight], false, 3, 2),
        (Indexed, &[Eight], true, 4, 2),
        (Rgb, &[Eight, Sixteen], false, 3, 2),
        (Rgba, &[Eight, Sixteen], false, 4, 2),
    ];
    for (colours, depths, has_clear_colour, count, carrier) in kinds {
        for &depth in depths {
            let file = png(colours, depth, has_clear_colour);
            let cover = Cover::from_png(&file).unwrap();
            assert_eq!((cover.read(), cover.room()), (None, 22));
            let saved = cover.hide(MESSAGE).unwrap();
            assert_eq!(Cover::from_png(&saved).unwrap().read().as_deref(), Some(MESSAGE));

            let (before, after) = (samples(&file), samples(&saved));
            assert_eq!(before.len(), after.len());
            let changed = Vec::from_iter((0..before.len()).filter(|&at| before[at] != after[at]));
            assert_eq!(changed.len(), cover.changes(MESSAGE).unwrap()[0], "{colours:?} {depth:?}");
            for at in changed {
                assert_eq!((at % count, before[at].abs_diff(after[at])), (carrier, 1));
            }
        }
    }
}

#[test]
fn the_sample_is_the_picture_that_the_figure_works_on() {
    let saved = Cover::from_png(&Cover::sample().hide(MESSAGE).unwrap()).unwrap();
    let mut blues = sample::blues();
    blues.apply(&blues.plan(MESSAGE).unwrap());
    assert_eq!(saved.carriers, blues);
}

#[test]
fn a_message_with_no_room_is_not_hidden() {
    let cover = Cover::from_canvas(vec![255; 4 * 24 * 24], 24, 24);
    assert_eq!((cover.room(), cover.changes("abc"), cover.hide("abc")), (2, None, None));
    assert!(cover.hide("ab").is_some());
}

#[test]
fn a_huge_picture_is_known_from_its_header() {
    let mut file = Vec::new();
    drop(Encoder::new(&mut file, 70_000, 70_000).write_header().unwrap());
    let header = PictureHeader { width: 70_000, height: 70_000, is_png: true, limit: 1 << 24 };
    assert_eq!(picture_header(&file), Some(header));
    assert!(Cover::from_png(&file).is_none());
}

#[test]
fn a_file_that_is_cut_short_or_is_no_picture_is_refused() {
    let file = png(ColorType::Rgb, BitDepth::Eight, false);
    for length in (0..file.len() - 30).step_by(13) {
        assert!(Cover::from_png(&file[..length]).is_none(), "{length}");
    }
    for file in ["", "Dear diary, today I hid a message.", "<svg width='8' height='8'/>"] {
        assert_eq!(picture_header(file.as_bytes()), None);
    }
}
