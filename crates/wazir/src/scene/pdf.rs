//! Scenes as the pages of a PDF file, with text that can be searched and copied.

use std::collections::BTreeMap;

use kurbo::{Point, QuadBez};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, LineJoinStyle, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::{
    Copies, Ink, POINTS_PER_INCH, Palette, Path, Scene, Shape,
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

/// The part of the font that a file uses.
struct Subset {
    font: Font,
    glyphs: GlyphRemapper,
    /// The number of each character's glyph in the subset.
    numbers: BTreeMap<char, u16>,
}

impl Subset {
    fn add(&mut self, character: char) -> u16 {
        let number = || self.glyphs.remap(self.font.glyph(character).0);
        *self.numbers.entry(character).or_insert_with(number)
    }

    /// Six capitals that differ from one subset to the next, and then the font's own name.
    fn name(&self) -> String {
        let mix = |hash: u32, glyph| hash.wrapping_mul(31).wrapping_add(u32::from(glyph));
        let hash = self.glyphs.remapped_gids().fold(0, mix);
        let letter = |place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8);
        (0..6).map(letter).chain("+NotoSans".chars()).collect()
    }
}

/// A PDF file with a page for each scene, of that scene's size. Unless it has a chosen width, a unit
/// is a point.
pub fn pdf(pages: impl IntoIterator<Item = Scene>) -> Vec<u8> {
    let (mut file, mut next_id) = (Pdf::new(), Ref::new(1));
    let [catalog_id, tree_id, info_id, font_id] = [(); 4].map(|()| next_id.bump());
    let mut subset =
        Subset { font: Font::new(), glyphs: GlyphRemapper::new(), numbers: BTreeMap::new() };
    let (mut page_ids, mut forms) = (Vec::new(), Vec::<(Copies, Palette, Ref)>::new());
    for scene in pages {
        if page_ids.is_empty() {
            file.document_info(info_id).title(TextStr(&scene.description));
        }
        let [page_id, content_id] = [(); 2].map(|()| next_id.bump());
        let palette = scene.print.palette;
        let scale = scene.inches_per_unit().map_or(1.0, |unit| unit * POINTS_PER_INCH);
        let scale = scale.min(MAX_SIDE / scene.bounds.size().max_side());
        let size = scene.bounds.size() * scale;
        let content = content(&scene, scale, &mut subset, |copies| {
            let same = forms.iter().find(|it| it.0.stamp == copies.stamp && it.1 == palette);
            if let Some(&(.., id)) = same {
                return id;
            }
            let id = next_id.bump();
            forms.push((copies.clone(), palette, id));
            id
        });
        let mut page = file.page(page_id);
        page.parent(tree_id).contents(content_id);
        page.media_box(Rect::new(0.0, 0.0, rounded(size.width), rounded(size.height)));
        let mut resources = page.resources();
        resources.fonts().pair(FONT, font_id);
        if !forms.is_empty() {
            let mut names = resources.x_objects();
            for &(.., id) in &forms {
                names.pair(Name(form_name(id).as_bytes()), id);
            }
        }
        resources.finish();
        page.finish();
        file.stream(content_id, &compress_to_vec_zlib(&content, COMPRESSION))
            .filter(Filter::FlateDecode);
        page_ids.push(page_id);
    }
    for (copies, palette, id) in forms {
        let mut content = Content::new();
        copies.stamp.iter().for_each(|path| paint(&mut content, path, palette));
        let kurbo::Rect { x0, y0, x1, y1 } = copies.stamp_bounds().expand();
        let bounds = Rect::new(rounded(x0), rounded(y0), rounded(x1), rounded(y1));
        file.form_xobject(id, &content.finish()).bbox(bounds);
    }
    embed(&mut file, font_id, &mut next_id, &subset);
    file.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    file.catalog(catalog_id).pages(tree_id);
    file.finish()
}

fn form_name(id: Ref) -> String {
    format!("Stamp{}", id.get())
}

/// The operators that draw `scene`. Adds the characters that they show to `subset`. `form` gives
/// the object that holds a stamp.
fn content(
    scene: &Scene,
    scale: f64,
    subset: &mut Subset,
    mut form: impl FnMut(&Copies) -> Ref,
) -> Vec<u8> {
    let (mut content, palette) = (Content::new(), scene.print.palette);
    let view = [scale, 0.0, 0.0, -scale, -scene.bounds.x0 * scale, scene.bounds.y1 * scale];
    content.transform(view.map(|entry| entry as f32)).set_line_join(LineJoinStyle::RoundJoin);
    for shape in &scene.shapes {
        match shape {
            Shape::Path(path) => paint(&mut content, path, palette),
            Shape::Copies(copies) => {
                let name = form_name(form(copies));
                for shift in &copies.shifts {
                    let place = [copies.scale, 0.0, 0.0, copies.scale, shift.x, shift.y];
                    content.save_state().transform(place.map(rounded));
                    content.x_object(Name(name.as_bytes())).restore_state();
                }
            }
            Shape::Text(text) => {
                let glyphs = text.content.chars().map(|character| subset.add(character));
                let glyphs: Vec<u8> = glyphs.flat_map(u16::to_be_bytes).collect();
                let start = subset.font.start(text);
                set_fill(&mut content, text.ink, palette).begin_text();
                content.set_font(FONT, rounded(text.size));
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y].map(rounded));
                content.show(Str(&glyphs)).end_text();
            }
        }
    }
    content.finish().into_vec()
}

fn colour(ink: Ink, palette: Palette) -> [f32; 3] {
    ink.rgb_in(palette).map(|part| rounded(f64::from(part) / 255.0))
}

// A press would mix a grey that is given as red, green and blue from all four of its inks.
fn set_fill(content: &mut Content, ink: Ink, palette: Palette) -> &mut Content {
    match (palette, colour(ink, palette)) {
        (Palette::Black, [grey, ..]) => content.set_fill_gray(grey),
        (Palette::Colour, [red, green, blue]) => content.set_fill_rgb(red, green, blue),
    }
}

fn set_stroke(content: &mut Content, ink: Ink, palette: Palette) -> &mut Content {
    match (palette, colour(ink, palette)) {
        (Palette::Black, [grey, ..]) => content.set_stroke_gray(grey),
        (Palette::Colour, [red, green, blue]) => content.set_stroke_rgb(red, green, blue),
    }
}

fn paint(content: &mut Content, path: &Path, palette: Palette) {
    match path.width {
        Some(width) => set_stroke(content, path.ink, palette).set_line_width(rounded(width)),
        None => set_fill(content, path.ink, palette),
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

/// Writes `subset`, with the widths and the meanings of its characters.
fn embed(file: &mut Pdf, id: Ref, next_id: &mut Ref, subset: &Subset) {
    let (font, name) = (&subset.font, subset.name());
    let name = Name(name.as_bytes());
    let [glyphs_id, descriptor_id, meanings_id, file_id] = [(); 4].map(|()| next_id.bump());
    (file.type0_font(id).base_font(name).encoding_predefined(Name(b"Identity-H")))
        .descendant_font(glyphs_id)
        .to_unicode(meanings_id);

    let mut glyphs = file.cid_font(glyphs_id);
    glyphs.subtype(CidFontType::Type2).base_font(name).system_info(GLYPH_NUMBERS);
    glyphs.font_descriptor(descriptor_id).cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = glyphs.widths();
    let mut meanings = UnicodeCmap::new(Name(b"Meanings"), GLYPH_NUMBERS);
    for (&character, &glyph) in &subset.numbers {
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
    (file.font_descriptor(descriptor_id).name(name).flags(FontFlags::SYMBOLIC))
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(font.face.ascender()))
        .descent(thousandths(font.face.descender()))
        .cap_height(rounded(super::CAP_HEIGHT * 1000.0))
        .stem_v(80.0)
        .font_file2(file_id);
    let program =
        subsetter::subset(font::FILE, 0, &subset.glyphs).expect("the built-in font is well formed");
    (file.stream(file_id, &compress_to_vec_zlib(&program, COMPRESSION)))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), program.len() as i32);
}
