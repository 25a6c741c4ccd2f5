//! Texts beside markers. Each takes its place if that is free: first the focused, the followed and the selected
//! markers', and then the rest from the top marker down. Only those that get a place are painted, so the work and the
//! memory follow the size of the map's box rather than the number of markers.

mod images;
mod map;
mod occupancy;
#[cfg(test)]
mod tests;

use super::camera::Viewing;
use super::generated::MinimapShape;
use super::geometry::Bounds;
use super::markers::column::{Column, Slots};
use super::markers::layer::Markers;
use super::markers::notes::{Caption, NO_TEXT};
use crate::model::constants::MAX_TEXTS_IN_VIEW;
use images::TextImages;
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
    /// The slots of the marker that has the keyboard's focus and of the one that is followed.
    leaders: [Option<usize>; 2],
    /// The slots whose texts show or are fading, from the top down.
    placed: Vec<u32>,
    wanted: Vec<u32>,
    /// Counts the layouts.
    layout: u32,
    /// The captions' revision when this last changed them. With any other, a layout is due.
    revision: Option<u32>,
    in_view: usize,
    laid_out_at: f64,
    drawn_at: f64,
    is_waiting: bool,
    pub is_moving: bool,
}

impl Default for Texts {
    fn default() -> Self {
        Self {
            images: TextImages::default(),
            pixel_ratio: 1.0,
            quads: Column::new([0; 4]),
            attribution: NO_TEXT,
            occupancy: Occupancy::default(),
            leaders: [None; 2],
            placed: Vec::new(),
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

impl Texts {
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

    fn lay_out(&mut self, markers: &mut Markers, viewing: &Viewing<'_>, shows_all: bool) {
        let elapsed = (viewing.now - std::mem::replace(&mut self.laid_out_at, viewing.now)).max(0.0) as f32;
        (self.layout, self.in_view, self.is_waiting) = (self.layout.wrapping_add(1), 0, false);
        self.placed.clear();
        self.wanted.clear();
        self.occupancy.reset(viewing.outline.half);
        if self.attribution != NO_TEXT && self.need(self.attribution) {
            self.occupancy.visit(in_corner(viewing, self.size(self.attribution).unwrap_or_default()), true);
        }

        let (count, store) = (markers.listed(), &markers.store);
        let any_shows =
            shows_all || markers.layer_styles.iter().any(|(_, style)| style.show_text == Some(true));
        let count = if store.notes.captions.varies() && any_shows { count } else { 0 };
        let slot_at = |markers: &Markers, rank: usize| {
            if markers.order.is_listed { markers.order.slots.get(rank) as usize } else { rank }
        };
        let mut first: Vec<_> = self.leaders.into_iter().flatten().filter(|_| count > 0).collect();
        if !markers.selection.ids.is_empty() {
            let slots = (0..count).rev().map(|rank| slot_at(markers, rank));
            first.extend(slots.filter(|&slot| markers.selection.holds(slot)));
        }
        for turn in 0..first.len() + count {
            let chosen = first.get(turn).copied();
            let slot = chosen.unwrap_or_else(|| slot_at(markers, first.len() + count - 1 - turn));
            let (mut caption, layer) =
                (markers.store.notes.captions.get(slot), markers.store.layer.get(slot));
            // This marker was laid out among the first.
            if caption.layout == self.layout {
                continue;
            }
            if caption.text == NO_TEXT || !markers.layer_styles.get(layer).show_text.unwrap_or(shows_all) {
                continue;
            }
            if caption.layout != self.layout.wrapping_sub(1) {
                caption = Caption { text: caption.text, ..Caption::NONE };
            }
            let size = self.size(caption.text).or(self.size(caption.drawn));
            let Some([right, left]) = beside(markers, viewing, slot, size.unwrap_or(LEAST_SIZE)) else {
                continue;
            };
            let fits = |x: f64| viewing.outline.contains([x, right.centre()[1]]);
            let margin = viewing.outline.fade / 2.0 + EDGE_ROOM * f64::from(caption.is_left);
            caption.is_left = (!fits(right.max[0] + margin) && fits(left.min[0])).into();
            let area = if caption.is_left == 1 { left } else { right };
            if chosen.is_some() && self.occupancy.visit(area, false) {
                caption.wait = 0.0;
            }
            let spare = if caption.wait > 0.0 { SPARE_ROOM } else { 0.0 };
            let room = Bounds::new(
                area.min[0] - spare,
                area.min[1] - spare,
                area.max[0] + spare,
                area.max[1] + spare,
            );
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
                self.occupancy.visit(area, size.is_some());
            } else if caption.opacity == 0.0 {
                caption.drawn = NO_TEXT;
            }
            if self.images.get(caption.drawn).start.is_some() {
                self.need(caption.drawn);
                self.placed.push(slot as u32);
            } else {
                // The number may come to stand for another text.
                caption.drawn = NO_TEXT;
            }
            markers.store.notes.captions.overwrite(slot..slot + 1)[0] =
                Caption { layout: self.layout, ..caption };
            self.in_view += 1;
            if self.in_view == MAX_TEXTS_IN_VIEW {
                break;
            }
        }
        self.revision = Some(markers.store.notes.captions.revision);
    }

    /// Lays the texts out, unless that is much work and was done a moment ago. Returns whether it did.
    fn refresh(&mut self, markers: &mut Markers, viewing: &Viewing<'_>, shows_all: bool) -> bool {
        let since = viewing.now - self.laid_out_at;
        let is_put_off = self.in_view + markers.listed() / 16 > CROWD
            && self.revision == Some(markers.store.notes.captions.revision)
            && since > 0.0
            && since < CROWD_INTERVAL;
        if !is_put_off {
            self.lay_out(markers, viewing, shows_all);
        }
        !is_put_off
    }

    /// Fades the texts, and puts each where its marker is drawn.
    fn place(&mut self, markers: &mut Markers, viewing: &Viewing<'_>, shows_all: bool, fades: bool) {
        let now = viewing.now;
        self.is_moving = !self.refresh(markers, viewing, shows_all) || self.is_waiting;
        let elapsed = (now - std::mem::replace(&mut self.drawn_at, now)).max(0.0) as f32;
        let step = if fades { elapsed / FADE } else { 1.0 };

        let mut quads = Vec::with_capacity(self.placed.len() + 1);
        let mut add = |text: u32, area: Bounds, opacity: f32| {
            let image = self.images.get(text);
            let packed =
                u32::from(image.size[0]) << 20 | u32::from(image.size[1]) << 8 | (opacity * 255.0) as u32;
            if let Some(start) = image.start {
                quads.push([(area.min[0] as f32).to_bits(), (area.min[1] as f32).to_bits(), start, packed]);
            }
        };
        for slot in self.placed.iter().rev().map(|&slot| slot as usize) {
            let layer_opacity = markers.layer_opacity[usize::from(markers.store.layer.get(slot))];
            let caption = &mut markers.store.notes.captions.overwrite(slot..slot + 1)[0];
            let goal = if caption.wait > 0.0 { 0.0 } else { 1.0 };
            let from = if caption.opacity < 0.0 { goal } else { caption.opacity };
            caption.opacity = if from < goal { (from + step).min(goal) } else { (from - step).max(goal) };
            self.is_moving |= caption.opacity != goal;
            let Caption { drawn, opacity, is_left, .. } = *caption;
            if let Some(areas) = self.size(drawn).and_then(|size| beside(markers, viewing, slot, size)) {
                add(drawn, areas[is_left as usize], opacity * layer_opacity);
            }
        }
        if let Some(size) = self.size(self.attribution) {
            add(self.attribution, in_corner(viewing, size), 1.0);
        }
        self.quads.resize(quads.len());
        self.quads.write(0, &quads, &mut |_, _, _| {});
        self.revision = Some(markers.store.notes.captions.revision);
    }
}

/// A text's box right of its marker and left of it, from the map's centre. There are none unless the marker is seen.
fn beside(
    markers: &Markers,
    viewing: &Viewing<'_>,
    slot: usize,
    [width, height]: [f64; 2],
) -> Option<[Bounds; 2]> {
    let spot = markers.spot(viewing, slot).filter(|spot| viewing.outline.contains(spot.centre))?;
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
fn in_corner(viewing: &Viewing<'_>, [width, height]: [f64; 2]) -> Bounds {
    let [mut right, mut bottom] = viewing.outline.half.map(|half| half - 2.0 - viewing.outline.fade);
    if viewing.outline.shape == MinimapShape::Circle || viewing.outline.mask.is_some() {
        let radius = right.min(bottom);
        right = width / 2.0;
        bottom = (radius * radius - right * right).max(0.0).sqrt();
    }
    Bounds::new(right - width, bottom - height, right, bottom)
}
