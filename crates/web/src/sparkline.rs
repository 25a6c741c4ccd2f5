use super::engine::Engine;
use super::messages::SparklineMessages;
use hudlet::typeset::{Mark, SparklineLayout};
use hudlet::{Image, Sample, Sparkline, SparklineStyle};
use js_sys::Float64Array;

impl SparklineMessages for Engine {
    fn set_sparkline_style(&mut self, widget: usize, mut style: SparklineStyle, has_caption: bool) {
        // The script keeps the caption's text.
        style.caption = if has_caption { " ".into() } else { String::new() };
        self.sparkline(widget).style = style;
    }

    fn set_sparkline_caption(&mut self, widget: usize, image: Image, pixel: f32, marks: Vec<Mark>) {
        self.sparkline(widget).set_caption_marks(image, pixel, marks);
    }

    fn set_samples(&mut self, widget: usize, values: Float64Array, times: Float64Array) {
        // The script has refused what is over a limit.
        _ = self.sparkline(widget).set_samples(&values.to_vec(), Some(&times.to_vec()));
    }

    fn push_sample(&mut self, widget: usize, value: f64, time: f64) {
        self.sparkline(widget).push(value, time);
    }

    fn set_window_end(&mut self, widget: usize, time: f64) {
        self.sparkline(widget).window_end = Some(time);
    }

    fn lay_out_sparkline(
        &mut self,
        widget: usize,
        width: f32,
        height: f32,
        readout_ems: f32,
    ) -> SparklineLayout {
        let sparkline = self.sparkline(widget);
        sparkline.set_readout_width(readout_ems);
        sparkline.layout(width, height)
    }

    fn set_pointer(&mut self, widget: usize, x: Option<f32>) {
        self.sparkline(widget).pointer = x;
    }

    fn pointed_sample(&mut self, widget: usize) -> Option<Sample> {
        let sparkline: &Sparkline = self.widgets.get(widget).downcast_ref()?;
        sparkline.sample_at(sparkline.pointer?)
    }
}

impl Engine {
    fn sparkline(&mut self, widget: usize) -> &mut Sparkline {
        self.widgets.get_mut(widget)
    }
}
