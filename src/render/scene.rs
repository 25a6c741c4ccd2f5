use super::batches::Rank;
use super::caches::Caches;
use super::draw_list::{Blocks, DrawList};
use super::recorder::Recorder;
use super::target::Target;
use super::widget::Widget;
use crate::model::gauge::AnyGauge;
use crate::model::minimap::{Minimap, MinimapShape};
use crate::model::placement::{Placement, Rect};
use glam::Vec2;
use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

/// Names a widget in a [`Scene`]. Once the widget is removed, the id names nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WidgetId {
    slot: u32,
    serial: u64,
}

/// How much of a widget must be recorded again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// The widget is up to date.
    Nothing,
    /// Only the widget's place, which needs no layout.
    Position,
    /// A gauge's value and readout too, which need none either.
    Value,
    /// The whole widget.
    Everything,
}

struct Member {
    widget: Widget,
    placement: Placement,
    /// Where the placement's corner was in the last frame.
    drawn_at: Vec2,
    /// The z-index, then the serial of the widget's id.
    rank: Rank,
    is_visible: bool,
}

struct Slot {
    member: Option<Member>,
    change: Change,
    is_listed_as_moving: bool,
}

/// What a renderer holds for the scene, and the target and the renderer that the list was made for.
struct Prepared {
    list: DrawList,
    target: Target,
    renderer: Arc<AtomicU64>,
}

/// Widgets that stay on one target from frame to frame. A frame costs only what has changed since the last,
/// and animating a value costs nothing.
///
/// ```no_run
/// # fn draw(renderer: &mut hudlet::Renderer, encoder: &mut wgpu::CommandEncoder, target: &hudlet::Target,
/// #     pass: &wgpu::RenderPassDescriptor, now: f64) {
/// use hudlet::{Color, Placement, Ring, Scene};
///
/// let mut scene = Scene::default();
/// let load = scene.add(Ring::default(), Placement::new(16.0, 16.0, 96.0, 96.0));
/// scene.get_mut::<Ring>(load).unwrap().style.color = Color::rgb(0x2dd4bf);
/// scene.set_progress(load, 0.72, now);
///
/// renderer.prepare_scene(&mut scene, encoder, target, now);
/// scene.render(&mut encoder.begin_render_pass(pass));
/// # }
/// ```
#[derive(Default)]
pub struct Scene {
    slots: Vec<Slot>,
    free: Vec<u32>,
    added: u64,
    changed: Vec<u32>,
    /// Holds every slot whose widget is moving, and perhaps some that have stopped.
    moving: Vec<u32>,
    prepared: Option<Prepared>,
}

impl std::fmt::Debug for Scene {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Scene({} widgets)", self.len())
    }
}

impl Scene {
    /// Adds a widget, on top of the others whose z-index is 0.
    pub fn add(&mut self, widget: impl Into<Widget>, placement: Placement) -> WidgetId {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { member: None, change: Change::Nothing, is_listed_as_moving: false });
            self.slots.len() as u32 - 1
        });
        self.added += 1;
        self.slots[slot as usize].member = Some(Member {
            widget: widget.into(),
            placement,
            drawn_at: Vec2::NAN,
            rank: (0, self.added),
            is_visible: true,
        });
        self.note(slot, Change::Everything);
        WidgetId { slot, serial: self.added }
    }

    /// Takes a widget out, and gives it back.
    pub fn remove(&mut self, id: WidgetId) -> Option<Widget> {
        self.changing(id, Change::Everything)?;
        self.free.push(id.slot);
        if let Some(prepared) = &mut self.prepared {
            prepared.list.truncate_entry(id.slot as usize, 0, 0);
        }
        self.slots[id.slot as usize].member.take().map(|member| member.widget)
    }

    /// How many widgets there are.
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A widget of any kind.
    pub fn widget(&self, id: WidgetId) -> Option<&Widget> {
        Some(&self.member(id)?.widget)
    }

    /// Where a widget is.
    pub fn placement(&self, id: WidgetId) -> Option<Placement> {
        Some(self.member(id)?.placement)
    }

    /// The top visible widget at a point of a flat target, in logical pixels. A widget counts as its whole box,
    /// and a round minimap as its circle.
    pub fn hit_test(&self, x: f32, y: f32) -> Option<WidgetId> {
        let members =
            self.slots.iter().zip(0..).filter_map(|(slot, index)| Some((slot.member.as_ref()?, index)));
        let (top, slot) =
            members.filter(|(member, _)| member.is_at(x, y)).max_by_key(|(member, _)| member.rank)?;
        Some(WidgetId { slot, serial: top.rank.1 })
    }

    /// A widget, if it is of this kind.
    pub fn get<Kind: Any>(&self, id: WidgetId) -> Option<&Kind> {
        self.widget(id)?.downcast_ref()
    }

    /// Borrows a widget of this kind to change it. The next frame records the whole widget again.
    pub fn get_mut<Kind: Any>(&mut self, id: WidgetId) -> Option<&mut Kind> {
        self.changing(id, Change::Everything)?.widget.downcast_mut()
    }

    /// Gives a ring or a bar its [progress](crate::Gauge::set_progress). This is faster than going through
    /// [`get_mut`](Self::get_mut), because the next frame doesn't lay the dial out again.
    pub fn set_progress(&mut self, id: WidgetId, progress: f64, now: f64) {
        self.give_value(id, |gauge| gauge.set_progress(progress, now));
    }

    /// Gives a ring or a bar its [value](crate::Gauge::set_value), as cheaply as [`set_progress`](Self::set_progress).
    pub fn set_value(&mut self, id: WidgetId, value: f64, now: f64) {
        self.give_value(id, |gauge| gauge.set_value(value, now));
    }

    /// A plain gauge's new value goes into the draw list at once, while the gauge is in the processor's cache. The next
    /// frame then only uploads the value, and doesn't visit the gauge.
    pub(crate) fn give_value(&mut self, id: WidgetId, set: impl FnOnce(&mut AnyGauge)) {
        let Some(slot) = self.slots.get_mut(id.slot as usize) else { return };
        let member = slot.member.as_mut().filter(|member| member.rank.1 == id.serial);
        let Some(gauge) = member.and_then(|member| member.widget.as_gauge()) else { return };
        set(gauge);
        if slot.change < Change::Value
            && let Some(Prepared { list, .. }) = &mut self.prepared
            && let Some(Blocks { value: Some(value), .. }) = list.blocks.get(id.slot as usize)
            && value.overwrite(&mut list.data, gauge)
        {
            if !std::mem::replace(&mut slot.is_listed_as_moving, true) {
                self.moving.push(id.slot);
            }
        } else {
            self.note(id.slot, Change::Value);
        }
    }

    pub(crate) fn edit(&mut self, id: WidgetId, change: Change) -> Option<&mut Widget> {
        Some(&mut self.changing(id, change)?.widget)
    }

    /// Moves a widget.
    pub fn set_placement(&mut self, id: WidgetId, placement: Placement) {
        if let Some(member) = self.changing(id, Change::Everything) {
            member.placement = placement;
        }
    }

    /// Moves a widget's top left corner, and hides the widget while that is NaN. A ring or a bar that has no transform
    /// isn't laid out again, so thousands can move in each frame. A bar, or a ring with text, moves by whole pixels.
    pub fn set_position(&mut self, id: WidgetId, x: f32, y: f32) {
        if let Some(Member { placement, .. }) = self.changing(id, Change::Position) {
            (placement.rect.x, placement.rect.y) = (x, y);
        }
    }

    /// A widget with a higher z-index is drawn on top. Ties keep the order of adding.
    pub fn set_z_index(&mut self, id: WidgetId, z_index: i32) {
        if let Some(member) = self.changing(id, Change::Everything) {
            member.rank.0 = z_index;
        }
    }

    /// A hidden widget keeps its state and its place in the order, and its motion needs no frames.
    pub fn set_visible(&mut self, id: WidgetId, is_visible: bool) {
        if let Some(member) = self.changing(id, Change::Everything) {
            member.is_visible = is_visible;
        }
    }

    /// Whether another frame would differ from the one that was last prepared.
    pub fn needs_frame(&self) -> bool {
        !(self.changed.is_empty() && self.moving.is_empty())
    }

    /// Draws the scene as it was last [prepared](crate::Renderer::prepare_scene), over the pass's viewport.
    /// This sets the pass's pipeline, bind groups and vertex buffer.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>) {
        if let Some(prepared) = &self.prepared {
            prepared.list.render(pass);
        }
    }

    fn member(&self, id: WidgetId) -> Option<&Member> {
        self.slots.get(id.slot as usize)?.member.as_ref().filter(|member| member.rank.1 == id.serial)
    }

    fn changing(&mut self, id: WidgetId, change: Change) -> Option<&mut Member> {
        self.widget(id)?;
        self.note(id.slot, change);
        self.slots[id.slot as usize].member.as_mut()
    }

    fn note(&mut self, slot: u32, change: Change) {
        let noted = &mut self.slots[slot as usize].change;
        if *noted == Change::Nothing {
            self.changed.push(slot);
        }
        *noted = change.max(*noted);
    }

    pub(super) fn prepare(
        &mut self,
        caches: &mut Caches,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        now: f64,
    ) {
        let kept =
            self.prepared.take().filter(|prepared| Arc::ptr_eq(&prepared.renderer, caches.gpu.identity()));
        if kept.as_ref().is_none_or(|prepared| prepared.target != *target) {
            (0..self.slots.len() as u32).for_each(|slot| self.note(slot, Change::Everything));
        }
        let mut list = kept.map_or_else(|| DrawList::new(caches), |prepared| prepared.list);
        let renderer = caches.gpu.identity().clone();

        let mut recorder = Recorder::new(caches, &mut list, encoder, target, now);
        let (slots, moving) = (&mut self.slots, &mut self.moving);
        self.changed.retain(|&index| {
            let slot = &mut slots[index as usize];
            let must_repeat =
                slot.member.as_mut().is_some_and(|member| member.record(&mut recorder, index, slot.change));
            if slot.change > Change::Position && !std::mem::replace(&mut slot.is_listed_as_moving, true) {
                moving.push(index);
            }
            slot.change = if must_repeat { Change::Value } else { Change::Nothing };
            must_repeat
        });
        recorder.finish();
        self.prepared = Some(Prepared { list, target: *target, renderer });

        // One moving widget is enough to need a frame, so the search stops at the first that it finds.
        while let Some(slot) = self.moving.last().map(|&index| &mut self.slots[index as usize]) {
            if slot.member.as_ref().is_some_and(|member| member.is_visible && member.widget.is_moving(now)) {
                break;
            }
            slot.is_listed_as_moving = false;
            self.moving.pop();
        }
    }
}

impl Member {
    fn is_at(&self, x: f32, y: f32) -> bool {
        let Rect { width, height, .. } = self.placement.rect;
        let is_round =
            self.widget.downcast_ref::<Minimap>().is_some_and(|map| map.style.shape == MinimapShape::Circle);
        let is_in_shape =
            |[x, y]: [f32; 2]| !is_round || (2.0 * x - width).hypot(2.0 * y - height) <= width.min(height);
        self.is_visible && self.placement.locate(x, y).is_some_and(is_in_shape)
    }

    fn record(&mut self, recorder: &mut Recorder<'_>, slot: u32, change: Change) -> bool {
        if !self.is_visible {
            recorder.erase(slot as usize);
            return false;
        }
        let corner = Vec2::new(self.placement.rect.x, self.placement.rect.y);
        let from = std::mem::replace(&mut self.drawn_at, corner);
        let shift = |step| recorder.shift(slot as usize, from, &self.placement, step);
        if change < Change::Everything && (from == corner || self.widget.0.move_step().is_some_and(shift)) {
            if change == Change::Position {
                return false;
            }
            if let Some(must_repeat) = self.widget.0.record_value(recorder, slot as usize) {
                return must_repeat;
            }
        }
        self.widget.0.prepare(&self.placement, recorder.scale, recorder.now);
        recorder.record(slot as usize, self.rank, self.widget.0.as_ref(), &self.placement)
    }
}
