//! The messages that make, place and draw widgets of any kind.

use super::engine::Engine;
use super::messages::{EasingCurve, RuntimeMessages, Viewport, WidgetKind};
use super::widgets::grown;
use hudlet::{Bar, Color, Counter, Easing, Image, Minimap, Placement, Rect, Ring, Sparkline, Sprite};

impl RuntimeMessages for Engine {
    fn create_widget(&mut self, id: usize, kind: WidgetKind) {
        let widget = match kind {
            WidgetKind::Ring => Ring::default().into(),
            WidgetKind::Bar => Bar::default().into(),
            WidgetKind::Counter => Counter::default().into(),
            WidgetKind::Minimap if cfg!(feature = "lean") => panic!("this wasm has no map"),
            WidgetKind::Minimap => Minimap::default().into(),
            WidgetKind::Sparkline => Sparkline::default().into(),
            WidgetKind::Sprite => Sprite::default().into(),
        };
        self.widgets.insert(id, widget);
    }

    fn remove_widget(&mut self, id: usize) {
        self.widgets.take(id);
        *grown(&mut self.highest_icons, id) = None;
    }

    fn place_widget(&mut self, id: usize, placement: Placement) {
        self.widgets.place(id, placement);
    }

    fn join_scene(&mut self, id: usize, scene: usize, z_index: i32) {
        self.widgets.join(id, scene, z_index);
    }

    fn leave_scene(&mut self, id: usize) {
        self.widgets.leave(id);
    }

    fn set_values(&mut self, _: usize, rows: Vec<f64>) {
        // A negative id marks a row that was cancelled.
        for &[id, jump, share, duration] in rows.as_chunks().0.iter().filter(|row| row[0] >= 0.0) {
            if duration > 0.0 && !jump.is_nan() {
                self.widgets.set_progress(id as usize, jump, 0.0, self.now);
            }
            self.widgets.set_progress(id as usize, share, duration, self.now);
        }
    }

    fn set_positions(&mut self, _: usize, rows: Vec<f64>) {
        for &[id, x, y] in rows.as_chunks().0 {
            self.widgets.set_position(id as usize, x as f32, y as f32);
        }
    }

    fn draw_surface(&mut self, id: usize, width: u32, height: u32, viewports: Vec<Viewport>, lead: f64) {
        if let Some(display) = &mut self.display {
            self.draw_calls +=
                display.draw(id, [width, height], &viewports, &mut self.widgets, self.now + lead);
        }
    }

    fn set_sprite(
        &mut self,
        id: usize,
        image: Option<Image>,
        tint: Color,
        area: Option<Rect>,
        is_text: bool,
    ) {
        let sprite: &mut Sprite = self.widgets.get_mut(id);
        (sprite.image, sprite.tint, sprite.area, sprite.is_text) = (image, tint, area, is_text);
    }
}

impl From<EasingCurve> for Easing {
    fn from(EasingCurve { bezier, points }: EasingCurve) -> Self {
        bezier.map_or_else(|| Self::linear(&points), |[x1, y1, x2, y2]| Self::cubic_bezier(x1, y1, x2, y2))
    }
}
