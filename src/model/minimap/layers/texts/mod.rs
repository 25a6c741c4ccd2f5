//! Texts beside markers and in shapes. Each takes its place if that is free: first the focused, the followed and the
//! selected markers', then the shapes', and then the rest from the top marker down. Only those that get a place are
//! painted, so the work and the memory follow the size of the map's box rather than the number of markers.

mod images;
mod names;
mod occupancy;
#[cfg(test)]
mod tests;

use super::markers::Markers;
use super::markers::notes::{Caption, NO_TEXT};
use super::markers::store::Store;
use crate::model::constants::{MAX_TEXTS, MAX_TEXTS_IN_VIEW};
use crate::model::image::Image;
use crate::model::minimap::generated::MinimapShape;
use crate::model::minimap::geometry::Bounds;
use crate::model::minimap::layer::{Activity, Layer, LayerCache, LayerContext};
use crate::model::minimap::pass::{Level, Pass, Texture};
use crate::model::minimap::storage::{Column, Slots};
use crate::model::minimap::view::Viewport;
use crate::shaders;
use images::TextImages;
use names::Name;
use occupancy::Occupancy;

/// A text that was crowded out returns once it has had this many logical pixels to spare for this many milliseconds.
/// Markers that jostle then don't make it blink.
const SPARE_ROOM: f64 = 4.0;
const WAIT: f32 = 400.0;
const FADE: f32 = 150.0;
/// With more texts in view than this, collisions are looked for only every so many milliseconds.
const CROWD: usize = 500;
const CROWD_INTERVAL: f64 = 48.0;
/// The size that a text is taken to have until it is painted. If that doesn't fit, it needn't be.
const LEAST_SIZE: [f64; 2] = [8.0; 2];
/// The most texts that one layout asks for. The first of them may leave the rest no room.
const MOST_WANTED: usize = 256;
/// Between a marker's edge and its text's image, in logical pixels.
const GAP: f64 = 1.0;
/// A text that has gone left of its marker returns once it would clear the map's edge by this many logical pixels.
const EDGE_ROOM: f64 = 16.0;

pub struct Texts {
    pub images: TextImages,
    /// The images' pixels to a logical pixel.
    pub pixel_ratio: f64,
    /// A texel for each text that is drawn, as `shaders/map/texts.wgsl` reads it.
    pub quads: Column<[u32; 4]>,
    attribution: u32,
    occupancy: Occupancy,
    /// False until a text is given, so that a map without texts does no work for them.
    pub is_used: bool,
    /// The slots whose texts show or are fading, from the top down.
    placed: Vec<u32>,
    names: Vec<Name>,
    /// The indices of the names that show or are fading.
    placed_names: Vec<u32>,
    /// The shapes' revision when the names were last moved to them.
    named_shapes: Option<(u64, usize)>,
    wanted: Vec<u32>,
    /// Counts the layouts.
    layout: u32,
    /// The captions' revision when this last changed them. With any other, a layout is due.
    revision: Option<u32>,
    in_view: usize,
    laid_out_at: f64,
    drawn_at: f64,
    is_waiting: bool,
    is_moving: bool,
}

impl Default for Texts {
    fn default() -> Self {
        Self {
            images: TextImages::default(),
            pixel_ratio: 1.0,
            quads: Column::new([0; 4]),
            attribution: NO_TEXT,
            occupancy: Occupancy::default(),
            is_used: false,
            placed: Vec::new(),
            names: Vec::new(),
            placed_names: Vec::new(),
            named_shapes: None,
            wanted: Vec::new(),
            layout: 1,
            revision: None,
            in_view: 0,
            laid_out_at: 0.0,
            drawn_at: 0.0,
            is_waiting: false,
            is_moving: false,
        }
    }
}

impl Layer for Texts {
    fn lay_out(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) {
        if self.is_used {
            self.place(map, viewport);
        }
    }

    fn draw(&self, pass: &mut Pass<'_>, _: &mut LayerCache) {
        let textures = [pass.column(&self.quads), pass.column(&self.images.pixels)];
        if !textures.contains(&Texture::NoColumn) {
            let fields =
                shaders::map_texts::Fields { zoom: pass.pixel_ratio as f32 / self.pixel_ratio as f32 };
            let binding = pass.bind(&fields, &textures);
            pass.draw(Level::Overlay, binding, 0..self.quads.len() as u32);
        }
    }

    fn activity(&self, _now: f64) -> Activity {
        if self.is_moving { Activity::Moving } else { Activity::Resting }
    }
}

impl Texts {
    pub fn set_caption(&mut self, Store { captions, .. }: &mut Store, slot: usize, text: Option<u32>) {
        let text = text.filter(|&text| text <= MAX_TEXTS).unwrap_or(NO_TEXT);
        // While memory is short, markers go without.
        if captions.get(slot).text != text && captions.reserve(captions.len()).is_ok() {
            captions.overwrite(slot..slot + 1)[0].text = text;
            self.invalidate();
        }
    }

    pub fn set_captions(&mut self, store: &mut Store, texts: &mut dyn Iterator<Item = Option<u32>>) {
        store.compact();
        let mut texts = texts.fuse().peekable();
        if texts.peek().is_none() {
            return store.captions.fill(Caption::NONE);
        }
        (0..store.count()).for_each(|slot| self.set_caption(store, slot, texts.next().flatten()));
    }

    pub fn set_attribution(&mut self, text: Option<u32>) {
        self.invalidate();
        self.attribution = text.filter(|&text| text <= MAX_TEXTS).unwrap_or(NO_TEXT);
    }

    pub fn set_image(&mut self, text: u32, image: Option<&Image>) {
        self.invalidate();
        match image {
            _ if text > MAX_TEXTS => {}
            Some(image) => self.images.set(text, image, self.layout),
            None => *self.images.entry(text) = Default::default(),
        }
    }

    pub fn reset_images(&mut self, pixel_ratio: f32) {
        self.invalidate();
        self.images.clear();
        self.pixel_ratio = if pixel_ratio > 0.0 { pixel_ratio.into() } else { 1.0 };
    }

    /// Returns some texts that have room and no image.
    pub fn wanted(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) -> Vec<u32> {
        map.markers.cull(viewport);
        self.refresh(map, viewport);
        self.wanted.clone()
    }

    /// Makes a layout due.
    fn invalidate(&mut self) {
        (self.is_used, self.revision) = (true, None);
    }

    /// In logical pixels, if it is known.
    fn size(&self, text: u32) -> Option<[f64; 2]> {
        let [width, height] = self.images.get(text).size;
        (width > 0).then(|| [f64::from(width) / self.pixel_ratio, f64::from(height) / self.pixel_ratio])
    }

    /// Keeps a text's pixels, or asks for them. Returns whether there are any.
    fn need(&mut self, text: u32) -> bool {
        let image = self.images.entry(text);
        let is_first_use = std::mem::replace(&mut image.used, self.layout) != self.layout;
        if image.start.is_none() && is_first_use && self.wanted.len() < MOST_WANTED {
            self.wanted.push(text);
        }
        image.start.is_some()
    }

    /// Returns a text's state for this layout, which is new unless the text was in the last one, and its size.
    fn resume(&self, mut caption: Caption) -> (Caption, Option<[f64; 2]>) {
        if caption.layout != self.layout.wrapping_sub(1) {
            caption = Caption { text: caption.text, ..Caption::NONE };
        }
        (Caption { layout: self.layout, ..caption }, self.size(caption.text).or(self.size(caption.drawn)))
    }

    /// Lets a text take `area` if that is free. Returns whether the text shows or is fading.
    fn compete(&mut self, caption: &mut Caption, area: Bounds, is_measured: bool, elapsed: f32) -> bool {
        self.in_view += 1;
        let spare = if caption.wait > 0.0 { SPARE_ROOM } else { 0.0 };
        let room =
            Bounds::new(area.min[0] - spare, area.min[1] - spare, area.max[0] + spare, area.max[1] + spare);
        if self.occupancy.visit(room, false) {
            caption.wait = (caption.wait - elapsed).max(0.0);
            self.is_waiting |= caption.wait > 0.0;
        } else {
            (caption.wait, caption.opacity) = (WAIT, caption.opacity.max(0.0));
        }
        if caption.wait == 0.0 {
            if self.need(caption.text) {
                caption.drawn = caption.text;
            }
            self.occupancy.visit(area, is_measured);
        } else if caption.opacity == 0.0 {
            caption.drawn = NO_TEXT;
        }
        if self.images.get(caption.drawn).start.is_some() {
            return self.need(caption.drawn);
        }
        // The number may come to stand for another text.
        caption.drawn = NO_TEXT;
        false
    }

    /// Decides which texts have room.
    fn resolve_collisions(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) {
        let (markers, shows_all) = (&mut *map.markers, map.style.show_text);
        let elapsed = (viewport.now - std::mem::replace(&mut self.laid_out_at, viewport.now)).max(0.0) as f32;
        (self.layout, self.in_view, self.is_waiting) = (self.layout.wrapping_add(1), 0, false);
        self.placed.clear();
        self.placed_names.clear();
        self.wanted.clear();
        self.occupancy.reset(viewport.outline.half);
        if self.attribution != NO_TEXT && self.need(self.attribution) {
            self.occupancy.visit(in_corner(viewport, self.size(self.attribution).unwrap_or_default()), true);
        }

        let (count, store) = (markers.listed(), &markers.store);
        let any_shows =
            shows_all || markers.layer_styles.iter().any(|(_, style)| style.show_text == Some(true));
        let count = if store.captions.varies() && any_shows { count } else { 0 };
        let followed = map.navigator.followed().and_then(|id| store.find_by_id_or_index(id));
        let mut first: Vec<_> =
            [markers.focused_slot(), followed].into_iter().flatten().filter(|_| count > 0).collect();
        if !markers.selection.ids.is_empty() {
            let slots = (0..count).rev().map(|rank| markers.listed_slot(rank));
            first.extend(slots.filter(|&slot| markers.selection.holds(slot)));
        }
        for turn in 0..=first.len() + count {
            if turn == first.len() {
                self.lay_out_names(&markers.layer_styles, shows_all, viewport, elapsed);
            }
            if turn == first.len() + count || self.in_view == MAX_TEXTS_IN_VIEW {
                break;
            }
            let chosen = first.get(turn).copied();
            let slot = chosen.unwrap_or_else(|| markers.listed_slot(first.len() + count - 1 - turn));
            let (caption, layer) = (markers.store.captions.get(slot), markers.store.layer.get(slot));
            // This marker was laid out among the first.
            if caption.layout == self.layout {
                continue;
            }
            if caption.text == NO_TEXT || !markers.layer_styles.get(layer).show_text.unwrap_or(shows_all) {
                continue;
            }
            let (mut caption, size) = self.resume(caption);
            let Some([right, left]) = beside(markers, viewport, slot, size.unwrap_or(LEAST_SIZE)) else {
                continue;
            };
            let fits = |x: f64| viewport.outline.contains([x, right.centre()[1]]);
            let margin = viewport.outline.fade / 2.0 + EDGE_ROOM * f64::from(caption.is_left);
            caption.is_left = (!fits(right.max[0] + margin) && fits(left.min[0])).into();
            let area = if caption.is_left == 1 { left } else { right };
            if chosen.is_some() && self.occupancy.visit(area, false) {
                caption.wait = 0.0;
            }
            if self.compete(&mut caption, area, size.is_some(), elapsed) {
                self.placed.push(slot as u32);
            }
            markers.store.captions.overwrite(slot..slot + 1)[0] = caption;
        }
        self.revision = Some(markers.store.captions.revision);
    }

    /// Lays the texts out, unless that is much work and was done a moment ago. Returns whether it did.
    fn refresh(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) -> bool {
        let markers = &*map.markers;
        let since = viewport.now - self.laid_out_at;
        let is_put_off = self.in_view + (markers.listed() + self.names.len()) / 16 > CROWD
            && self.revision == Some(markers.store.captions.revision)
            && since > 0.0
            && since < CROWD_INTERVAL;
        if !is_put_off {
            self.resolve_collisions(map, viewport);
        }
        !is_put_off
    }

    /// Fades the texts, and puts each where its marker is drawn.
    fn place(&mut self, map: &mut LayerContext<'_>, viewport: &Viewport) {
        let now = viewport.now;
        self.is_moving = !self.refresh(map, viewport) || self.is_waiting;
        let elapsed = (now - std::mem::replace(&mut self.drawn_at, now)).max(0.0) as f32;
        let (markers, step) =
            (&mut *map.markers, if map.style.reduced_motion { 1.0 } else { elapsed / FADE });

        let mut quads = Vec::with_capacity(self.placed.len() + 1);
        let mut add = |text: u32, area: Bounds, opacity: f32| {
            let image = self.images.get(text);
            let packed =
                u32::from(image.size[0]) << 20 | u32::from(image.size[1]) << 8 | (opacity * 255.0) as u32;
            if let Some(start) = image.start {
                quads.push([(area.min[0] as f32).to_bits(), (area.min[1] as f32).to_bits(), start, packed]);
            }
        };
        for &index in &self.placed_names {
            self.is_moving |= fade(&mut self.names[index as usize].caption, step);
            let name @ Name { caption: Caption { drawn, opacity, .. }, layer, .. } =
                self.names[index as usize];
            if let Some(area) = self.size(drawn).and_then(|size| name.area(viewport, size)) {
                add(drawn, area, opacity * markers.layer_styles.opacity(layer));
            }
        }
        for slot in self.placed.iter().rev().map(|&slot| slot as usize) {
            // A marker that has no opacity has NaN, which `min` passes over.
            let marker_opacity = markers.layer_styles.opacity(markers.store.layer.get(slot))
                * markers.store.opacity.get(slot).min(1.0);
            let caption = &mut markers.store.captions.overwrite(slot..slot + 1)[0];
            self.is_moving |= fade(caption, step);
            let Caption { drawn, opacity, is_left, .. } = *caption;
            if let Some(areas) = self.size(drawn).and_then(|size| beside(markers, viewport, slot, size)) {
                add(drawn, areas[is_left as usize], opacity * marker_opacity);
            }
        }
        if let Some(size) = self.size(self.attribution) {
            add(self.attribution, in_corner(viewport, size), 1.0);
        }
        self.quads.resize(quads.len());
        self.quads.write(0, &quads, &mut |_, _| {});
        self.revision = Some(markers.store.captions.revision);
    }
}

/// Fades a text in or out by `step`. Returns whether it has further to go.
fn fade(caption: &mut Caption, step: f32) -> bool {
    let goal = if caption.wait > 0.0 { 0.0 } else { 1.0 };
    let from = if caption.opacity < 0.0 { goal } else { caption.opacity };
    caption.opacity = if from < goal { (from + step).min(goal) } else { (from - step).max(goal) };
    caption.opacity != goal
}

/// A text's box right of its marker and left of it, from the map's centre. There are none unless the marker is seen.
fn beside(
    markers: &Markers,
    viewport: &Viewport,
    slot: usize,
    [width, height]: [f64; 2],
) -> Option<[Bounds; 2]> {
    let spot = markers.drawn(viewport, slot).filter(|spot| viewport.outline.contains(spot.centre))?;
    let ([x, mut y], mut reach) = (spot.centre, spot.width / 2.0);
    if let Some(cell) = spot.cell {
        let [across, down] = cell.anchor();
        reach = spot.width * across.max(1.0 - across);
        // A pin's text is level with its head, but one that turned with an icon would swing.
        if !spot.heading.is_finite() {
            y += (0.5 - down) * spot.width * cell.aspect();
        }
    }
    let area = |left: f64| Bounds::new(left, y - height / 2.0, left + width, y + height / 2.0);
    Some([area(x + reach + GAP), area(x - reach - GAP - width)])
}

/// As low and as far right as the outline allows.
fn in_corner(viewport: &Viewport, [width, height]: [f64; 2]) -> Bounds {
    let [mut right, mut bottom] = viewport.outline.half.map(|half| half - 2.0 - viewport.outline.fade);
    if viewport.outline.shape == MinimapShape::Circle || viewport.outline.mask.is_some() {
        let radius = right.min(bottom);
        right = width / 2.0;
        bottom = (radius * radius - right * right).max(0.0).sqrt();
    }
    Bounds::new(right - width, bottom - height, right, bottom)
}
