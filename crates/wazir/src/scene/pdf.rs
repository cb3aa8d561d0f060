//! Scenes as the pages of a PDF file, with text that can be searched and copied.

use std::collections::BTreeSet;

use kurbo::{BezPath, PathEl, Point, QuadBez};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, LineJoinStyle, SystemInfo, UnicodeCmap},
};

use super::{
    Scene, Shape,
    font::{self, Font},
    rounded,
};

/// Viewers refuse pages beyond 200 inches.
const MAX_SIDE: f64 = 14_400.0;
const COMPRESSION: u8 = 3;
const FONT: Name = Name(b"NotoSans");
const GLYPH_NUMBERS: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A PDF file with a page for each scene, of that scene's size. A unit is a point.
pub fn pdf(pages: impl IntoIterator<Item = Scene>) -> Vec<u8> {
    let (mut file, mut next_id) = (Pdf::new(), Ref::new(1));
    let [catalog_id, tree_id, info_id, font_id] = [(); 4].map(|()| next_id.bump());
    let (font, mut characters) = (Font::new(), BTreeSet::new());
    let mut page_ids = Vec::new();
    for scene in pages {
        if page_ids.is_empty() {
            file.document_info(info_id).title(TextStr(&scene.description));
        }
        let [page_id, content_id] = [(); 2].map(|()| next_id.bump());
        let scale = (MAX_SIDE / scene.bounds.size().max_side()).min(1.0);
        let size = scene.bounds.size() * scale;
        let mut page = file.page(page_id);
        page.parent(tree_id).contents(content_id);
        page.media_box(Rect::new(0.0, 0.0, rounded(size.width), rounded(size.height)));
        page.resources().fonts().pair(FONT, font_id);
        page.finish();
        let content = content(&scene, scale, &font, &mut characters);
        file.stream(content_id, &compress_to_vec_zlib(&content, COMPRESSION))
            .filter(Filter::FlateDecode);
        page_ids.push(page_id);
    }
    embed(&mut file, font_id, &mut next_id, &font, &characters);
    file.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    file.catalog(catalog_id).pages(tree_id);
    file.finish()
}

/// The operators that draw `scene`. Adds the characters that they show to `characters`.
fn content(scene: &Scene, scale: f64, font: &Font, characters: &mut BTreeSet<char>) -> Vec<u8> {
    let mut content = Content::new();
    let view = [scale, 0.0, 0.0, -scale, -scene.bounds.x0 * scale, scene.bounds.y1 * scale];
    content.transform(view.map(|entry| entry as f32)).set_line_join(LineJoinStyle::RoundJoin);
    for (ink, shape) in &scene.shapes {
        let [red, green, blue] = ink.rgb().map(|part| rounded(f64::from(part) / 255.0));
        match shape {
            Shape::Area(outline) => {
                trace(content.set_fill_rgb(red, green, blue), outline).fill_nonzero();
            }
            Shape::Line(line, width) => {
                content.set_stroke_rgb(red, green, blue).set_line_width(rounded(*width));
                trace(&mut content, line).stroke();
            }
            Shape::Text(text) => {
                characters.extend(text.content.chars());
                let glyphs = text.content.chars().map(|character| font.glyph(character).0);
                let glyphs: Vec<u8> = glyphs.flat_map(u16::to_be_bytes).collect();
                let start = font.start(text);
                content.set_fill_rgb(red, green, blue).begin_text();
                content.set_font(FONT, rounded(text.size));
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y].map(rounded));
                content.show(Str(&glyphs)).end_text();
            }
        }
    }
    content.finish().into_vec()
}

fn trace<'a>(content: &'a mut Content, path: &BezPath) -> &'a mut Content {
    let curve = |content: &mut Content, points: [Point; 3]| {
        let [first, second, to] = points.map(|point| (rounded(point.x), rounded(point.y)));
        content.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
    };
    let mut pen = Point::ZERO;
    for element in path {
        match element {
            PathEl::MoveTo(to) => _ = content.move_to(rounded(to.x), rounded(to.y)),
            PathEl::LineTo(to) => _ = content.line_to(rounded(to.x), rounded(to.y)),
            PathEl::QuadTo(control, to) => {
                let cubic = QuadBez::new(pen, control, to).raise();
                curve(content, [cubic.p1, cubic.p2, to]);
            }
            PathEl::CurveTo(first, second, to) => curve(content, [first, second, to]),
            PathEl::ClosePath => _ = content.close_path(),
        }
        pen = element.end_point().unwrap_or(pen);
    }
    content
}

/// Writes the font, with the widths and the meanings of `characters`.
fn embed(file: &mut Pdf, id: Ref, next_id: &mut Ref, font: &Font, characters: &BTreeSet<char>) {
    let [glyphs_id, descriptor_id, meanings_id, file_id] = [(); 4].map(|()| next_id.bump());
    (file.type0_font(id).base_font(FONT).encoding_predefined(Name(b"Identity-H")))
        .descendant_font(glyphs_id)
        .to_unicode(meanings_id);

    let mut glyphs = file.cid_font(glyphs_id);
    glyphs.subtype(CidFontType::Type2).base_font(FONT).system_info(GLYPH_NUMBERS);
    glyphs.font_descriptor(descriptor_id).cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = glyphs.widths();
    let mut meanings = UnicodeCmap::new(Name(b"Meanings"), GLYPH_NUMBERS);
    for &character in characters {
        let glyph = font.glyph(character).0;
        widths.consecutive(glyph, [rounded(font.advance(character) * 1000.0)]);
        meanings.pair(glyph, character);
    }
    widths.finish();
    glyphs.finish();
    file.cmap(meanings_id, &meanings.finish());

    let thousandths = |length: i16| rounded(font.scaled(length) * 1000.0);
    let extent = font.face.global_bounding_box();
    let [left, bottom, right, top] =
        [extent.x_min, extent.y_min, extent.x_max, extent.y_max].map(thousandths);
    (file.font_descriptor(descriptor_id).name(FONT).flags(FontFlags::SYMBOLIC))
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(font.face.ascender()))
        .descent(thousandths(font.face.descender()))
        .cap_height(rounded(super::CAP_HEIGHT * 1000.0))
        .stem_v(80.0)
        .font_file2(file_id);
    (file.stream(file_id, &compress_to_vec_zlib(font::FILE, COMPRESSION)))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), font::FILE.len() as i32);
}
