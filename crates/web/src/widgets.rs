//! The page's widgets, by the script's ids. Each is in a stage's or a hud's scene, or else held alone.

use super::svg::View;
use hudlet::bindings::{self, AnyGauge, Change, Paint};
use hudlet::{Counter, Frame, Placement, Rect, Scene, Sparkline, Widget, WidgetId};
use std::any::Any;

enum Holder {
    Alone(Widget),
    Scene(usize, WidgetId),
}

#[derive(Default)]
pub struct Widgets {
    holders: Vec<Option<Holder>>,
    placements: Vec<Placement>,
    scenes: Vec<Scene>,
    /// It is empty until a widget is painted as SVG.
    views: Vec<View>,
}

/// The item at `index`, in a list that grows to have one.
pub fn grown<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

const REMOVED: &str = "a message names a widget that doesn't exist, or is of another kind";

impl Widgets {
    pub fn insert(&mut self, id: usize, widget: Widget) {
        *grown(&mut self.holders, id) = Some(Holder::Alone(widget));
        *grown(&mut self.placements, id) = Placement::default();
    }

    pub fn take(&mut self, id: usize) -> Widget {
        self.views.get_mut(id).map(std::mem::take);
        match self.holders.get_mut(id).and_then(Option::take).expect(REMOVED) {
            Holder::Alone(widget) => widget,
            Holder::Scene(scene, member) => {
                let scene = &mut self.scenes[scene];
                let widget = scene.remove(member).expect(REMOVED);
                if scene.is_empty() {
                    *scene = Scene::default();
                }
                widget
            }
        }
    }

    pub fn place(&mut self, id: usize, placement: Placement) {
        self.placements[id] = placement;
        self.outdate_picture(id);
        if let Some(Holder::Scene(scene, member)) = self.holders[id] {
            self.scenes[scene].set_placement(member, placement);
        }
    }

    pub fn set_position(&mut self, id: usize, x: f32, y: f32) {
        let rect = &mut self.placements[id].rect;
        (rect.x, rect.y) = (x, y);
        if let Some(Holder::Scene(scene, member)) = self.holders[id] {
            self.scenes[scene].set_position(member, x, y);
        }
    }

    pub fn join(&mut self, id: usize, scene: usize, z_index: i32) {
        let member = match self.holders[id] {
            Some(Holder::Scene(present, member)) if present == scene => member,
            _ => {
                let widget = self.take(id);
                grown(&mut self.scenes, scene).add(widget, self.placements[id])
            }
        };
        self.scenes[scene].set_z_index(member, z_index);
        self.holders[id] = Some(Holder::Scene(scene, member));
    }

    pub fn leave(&mut self, id: usize) {
        self.holders[id] = Some(Holder::Alone(self.take(id)));
    }

    pub fn get(&self, id: usize) -> &Widget {
        match self.holders.get(id).and_then(Option::as_ref).expect(REMOVED) {
            Holder::Alone(widget) => widget,
            &Holder::Scene(scene, member) => self.scenes[scene].widget(member).expect(REMOVED),
        }
    }

    fn edit(&mut self, id: usize, change: Change) -> &mut Widget {
        if change == Change::Everything {
            self.outdate_picture(id);
        }
        match self.holders.get_mut(id).and_then(Option::as_mut).expect(REMOVED) {
            Holder::Alone(widget) => widget,
            &mut Holder::Scene(scene, member) => {
                bindings::edit(&mut self.scenes[scene], member, change).expect(REMOVED)
            }
        }
    }

    fn outdate_picture(&mut self, id: usize) {
        if let Some(view) = self.views.get_mut(id) {
            view.picture = None;
        }
    }

    pub fn view(&mut self, id: usize) -> &mut View {
        grown(&mut self.views, id)
    }

    /// A widget for the SVG painter, and its box.
    pub fn prepare_to_paint(&mut self, id: usize, scale: f32, now: f64) -> (&dyn Paint, Rect) {
        let placement = self.placements[id];
        bindings::prepare(self.edit(id, Change::Value), &placement, scale, now);
        (bindings::as_paint(self.get(id)).expect(REMOVED), self.placements[id].rect)
    }

    pub fn get_mut<Kind: Any>(&mut self, id: usize) -> &mut Kind {
        self.edit(id, Change::Everything).downcast_mut().expect(REMOVED)
    }

    pub fn gauge_mut(&mut self, id: usize) -> &mut AnyGauge {
        bindings::as_gauge(self.edit(id, Change::Everything)).expect(REMOVED)
    }

    pub fn set_progress(&mut self, id: usize, progress: f64, duration: f64, now: f64) {
        if let Some(Holder::Scene(scene, member)) = self.holders[id] {
            return bindings::set_progress(&mut self.scenes[scene], member, progress, duration, now);
        }
        let gauge = bindings::as_gauge(self.edit(id, Change::Value)).expect(REMOVED);
        gauge.style.duration = duration;
        gauge.set_progress(progress, now);
    }

    pub fn is<Kind: Any>(&self, id: usize) -> bool {
        self.get(id).downcast_ref::<Kind>().is_some()
    }

    /// A counter, or the readout of a gauge or a sparkline.
    pub fn counter_mut(&mut self, id: usize) -> &mut Counter {
        if self.is::<Counter>(id) {
            return self.get_mut(id);
        }
        if self.is::<Sparkline>(id) {
            return self.get_mut::<Sparkline>(id).readout_mut();
        }
        bindings::as_gauge(self.edit(id, Change::Value)).expect(REMOVED).readout_mut()
    }

    /// There is none while it is empty.
    pub fn scene(&mut self, scene: usize) -> Option<&mut Scene> {
        self.scenes.get_mut(scene).filter(|scene| !scene.is_empty())
    }

    pub fn add_to_frame(&mut self, id: usize, frame: &mut Frame<'_>) {
        if let Some(Holder::Alone(widget)) = &mut self.holders[id] {
            frame.widget(widget, &self.placements[id]);
        }
    }
}
