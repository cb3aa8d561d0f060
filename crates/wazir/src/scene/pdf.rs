//! Scenes as the pages of a PDF file, with text that can be searched and copied.

use std::collections::BTreeSet;

use kurbo::{Point, QuadBez};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, LineJoinStyle, SystemInfo, UnicodeCmap},
};

use super::{
    Copies, Ink, Path, Scene, Shape,
    font::{self, Font},
    outline::Verb,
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
    let (mut page_ids, mut forms) = (Vec::new(), Vec::<(Copies, Ref)>::new());
    for scene in pages {
        if page_ids.is_empty() {
            file.document_info(info_id).title(TextStr(&scene.description));
        }
        let [page_id, content_id] = [(); 2].map(|()| next_id.bump());
        let scale = (MAX_SIDE / scene.bounds.size().max_side()).min(1.0);
        let size = scene.bounds.size() * scale;
        let content = content(&scene, scale, &font, &mut characters, |copies| {
            if let Some(&(_, id)) = forms.iter().find(|(first, _)| first.stamp == copies.stamp) {
                return id;
            }
            let id = next_id.bump();
            forms.push((copies.clone(), id));
            id
        });
        let mut page = file.page(page_id);
        page.parent(tree_id).contents(content_id);
        page.media_box(Rect::new(0.0, 0.0, rounded(size.width), rounded(size.height)));
        let mut resources = page.resources();
        resources.fonts().pair(FONT, font_id);
        if !forms.is_empty() {
            let mut names = resources.x_objects();
            for &(_, id) in &forms {
                names.pair(Name(form_name(id).as_bytes()), id);
            }
        }
        resources.finish();
        page.finish();
        file.stream(content_id, &compress_to_vec_zlib(&content, COMPRESSION))
            .filter(Filter::FlateDecode);
        page_ids.push(page_id);
    }
    for (copies, id) in forms {
        let mut content = Content::new();
        copies.stamp.iter().for_each(|path| paint(&mut content, path));
        let kurbo::Rect { x0, y0, x1, y1 } = copies.stamp_bounds().expand();
        let bounds = Rect::new(rounded(x0), rounded(y0), rounded(x1), rounded(y1));
        file.form_xobject(id, &content.finish()).bbox(bounds);
    }
    embed(&mut file, font_id, &mut next_id, &font, &characters);
    file.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    file.catalog(catalog_id).pages(tree_id);
    file.finish()
}

fn form_name(id: Ref) -> String {
    format!("Stamp{}", id.get())
}

/// The operators that draw `scene`. Adds the characters that they show to `characters`. `form` gives
/// the object that holds a stamp.
fn content(
    scene: &Scene,
    scale: f64,
    font: &Font,
    characters: &mut BTreeSet<char>,
    mut form: impl FnMut(&Copies) -> Ref,
) -> Vec<u8> {
    let mut content = Content::new();
    let view = [scale, 0.0, 0.0, -scale, -scene.bounds.x0 * scale, scene.bounds.y1 * scale];
    content.transform(view.map(|entry| entry as f32)).set_line_join(LineJoinStyle::RoundJoin);
    for shape in &scene.shapes {
        match shape {
            Shape::Path(path) => paint(&mut content, path),
            Shape::Copies(copies) => {
                let name = form_name(form(copies));
                for shift in &copies.shifts {
                    let place = [copies.scale, 0.0, 0.0, copies.scale, shift.x, shift.y];
                    content.save_state().transform(place.map(rounded));
                    content.x_object(Name(name.as_bytes())).restore_state();
                }
            }
            Shape::Text(text) => {
                characters.extend(text.content.chars());
                let glyphs = text.content.chars().map(|character| font.glyph(character).0);
                let glyphs: Vec<u8> = glyphs.flat_map(u16::to_be_bytes).collect();
                let (start, [red, green, blue]) = (font.start(text), colour(text.ink));
                content.set_fill_rgb(red, green, blue).begin_text();
                content.set_font(FONT, rounded(text.size));
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y].map(rounded));
                content.show(Str(&glyphs)).end_text();
            }
        }
    }
    content.finish().into_vec()
}

fn colour(ink: Ink) -> [f32; 3] {
    ink.rgb().map(|part| rounded(f64::from(part) / 255.0))
}

fn paint(content: &mut Content, path: &Path) {
    let [red, green, blue] = colour(path.ink);
    match path.width {
        Some(width) => content.set_stroke_rgb(red, green, blue).set_line_width(rounded(width)),
        None => content.set_fill_rgb(red, green, blue),
    };
    let curve = |content: &mut Content, points: [Point; 3]| {
        let [first, second, to] = points.map(|point| (rounded(point.x), rounded(point.y)));
        content.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
    };
    let mut pen = Point::ZERO;
    for (verb, points) in path.outline.steps() {
        match *points {
            [to] if verb == Verb::Move => _ = content.move_to(rounded(to.x), rounded(to.y)),
            [to] => _ = content.line_to(rounded(to.x), rounded(to.y)),
            [control, to] => {
                let cubic = QuadBez::new(pen, control, to).raise();
                curve(content, [cubic.p1, cubic.p2, to]);
            }
            [first, second, to] => curve(content, [first, second, to]),
            _ => _ = content.close_path(),
        }
        pen = points.last().copied().unwrap_or(pen);
    }
    if path.width.is_some() {
        content.stroke()
    } else {
        content.fill_nonzero()
    };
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
