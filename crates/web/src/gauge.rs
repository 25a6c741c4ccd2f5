use super::engine::Engine;
use super::messages::{BarMessages, EasingCurve, GaugeMessages, RingMessages, ScalePoint, TickRule};
use hudlet::typeset::{GaugeLayout, LabelPlan, Mark};
use hudlet::{
    Bar, BarStyle, Dial, DialMark, Image, Ring, RingStyle, StackPart, TickLabels, Ticks, TrackStyle,
};

impl RingMessages for Engine {
    fn set_ring_style(&mut self, widget: usize, style: RingStyle) {
        self.widgets.get_mut::<Ring>(widget).style = style;
    }
}

impl BarMessages for Engine {
    fn set_bar_style(&mut self, widget: usize, style: BarStyle) {
        self.widgets.get_mut::<Bar>(widget).style = style;
    }
}

impl GaugeMessages for Engine {
    fn set_track_style(
        &mut self,
        widget: usize,
        mut style: TrackStyle,
        ticks: TickRule,
        easing: EasingCurve,
    ) {
        ticks.apply(&mut style.dial);
        style.easing = easing.into();
        *self.widgets.gauge_mut(widget).style = style;
    }

    fn set_stack(&mut self, widget: usize, parts: Vec<StackPart>, duration: f64) {
        let gauge = self.widgets.gauge_mut(widget);
        gauge.style.duration = duration;
        gauge.set_stack(&parts, self.now);
    }

    fn set_marks(&mut self, widget: usize, marks: Vec<DialMark>, duration: f64) {
        let gauge = self.widgets.gauge_mut(widget);
        gauge.style.duration = duration;
        gauge.set_marks(&marks, self.now);
    }

    fn find_scale_point(&mut self, widget: usize, width: f32, height: f32, x: f32, y: f32) -> ScalePoint {
        let gauge = self.widgets.gauge_mut(widget);
        ScalePoint {
            value: gauge.value_at(width, height, x, y),
            is_on_scale: gauge.is_on_scale(width, height, x, y),
        }
    }

    fn set_held(&mut self, widget: usize, values: Option<[f64; 2]>) {
        self.widgets.gauge_mut(widget).set_held(values, self.now);
    }

    fn plan_labels(&mut self, widget: usize, width: f32, height: f32) -> LabelPlan {
        self.widgets.gauge_mut(widget).plan_labels(width, height)
    }

    fn set_labels(&mut self, widget: usize, image: Image, pixel: f32, rows: Vec<Vec<Mark>>) {
        self.widgets.gauge_mut(widget).set_labels(image, pixel, rows);
    }

    fn lay_out_gauge(
        &mut self,
        widget: usize,
        width: f32,
        height: f32,
        readout_ems: f32,
        unit_ems: [f32; 2],
        content: [f32; 2],
    ) -> GaugeLayout {
        let gauge = self.widgets.gauge_mut(widget);
        gauge.set_readout_width(readout_ems);
        gauge.set_room_by_readout(unit_ems, content);
        gauge.layout(width, height)
    }
}

impl TickRule {
    fn apply(self, dial: &mut Dial) {
        dial.ticks = match self.step {
            Some(step) => Ticks::Step(step),
            None if !self.values.is_empty() => Ticks::Values(self.values),
            None if self.is_auto => Ticks::Auto,
            None => Ticks::None,
        };
        dial.caption = if self.has_caption { " ".into() } else { String::new() };
        dial.tick_labels = match (self.has_labels, self.text_count) {
            (false, _) => TickLabels::None,
            (true, 0) => TickLabels::Numbers,
            (true, count) => TickLabels::Texts(vec![String::new(); count]),
        };
    }
}
