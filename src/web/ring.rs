use super::engine::Engine;
use super::messages::RingMessages;
use hudlet::{Ring, RingStyle, StackPart};

impl RingMessages for Engine {
    fn set_ring_style(&mut self, widget: usize, style: RingStyle) {
        self.widgets.get_mut::<Ring>(widget).style = style;
    }

    fn set_ring_progress(&mut self, widget: usize, progress: f64, duration: f64) {
        // A ring whose style is touched is recorded whole, which a feed needn't pay for.
        if self.widgets.get(widget).downcast_ref::<Ring>().is_none_or(|ring| ring.style.duration != duration)
        {
            self.widgets.get_mut::<Ring>(widget).style.duration = duration;
        }
        self.widgets.set_progress(widget, progress, self.now);
    }

    fn set_ring_stack(&mut self, widget: usize, parts: Vec<StackPart>, duration: f64) {
        let ring = self.widgets.get_mut::<Ring>(widget);
        ring.style.duration = duration;
        ring.set_stack(&parts, self.now);
    }
}
