use super::engine::Engine;
use super::messages::{CounterMessages, EasingCurve, RowCell, TextMessages, WheelSetting};
use hudlet::typeset::{Cell, Digits, Reading, TileGrid, Typeface, WheelAtlas};
use hudlet::{Color, CounterStyle, Image};

impl CounterMessages for Engine {
    fn set_counter_style(&mut self, widget: usize, mut style: CounterStyle, easing: EasingCurve) {
        style.easing = easing.into();
        self.widgets.counter_mut(widget).style = style;
    }
}

impl TextMessages for Engine {
    fn set_readout_style(&mut self, widget: usize, color: Color, align: f32, easing: EasingCurve) {
        let style = &mut self.widgets.counter_mut(widget).style;
        (style.color, style.align, style.easing) = (color, align, easing.into());
    }

    fn set_counter_typeface(
        &mut self,
        widget: usize,
        whole: WheelSetting,
        fraction: Option<WheelSetting>,
        marks: Image,
    ) {
        let (typeface, fraction) = (self.typeface(whole), fraction.and_then(|wheels| self.typeface(wheels)));
        let counter = self.widgets.counter_mut(widget);
        if let Some(mut typeface) = typeface {
            (typeface.marks, typeface.fraction) = (Some(marks), fraction.map(Box::new));
            counter.set_typeface(typeface);
        } else {
            // The counter goes blank, and keeps only its style.
            counter.style = std::mem::take(counter).style;
        }
    }

    fn show_reading(&mut self, widget: usize, digits: Digits, cells: Vec<RowCell>, duration: f64) {
        let cell = |RowCell { mark, place, stride }| mark.map_or(Cell::Wheel { place, stride }, Cell::Mark);
        let counter = self.widgets.counter_mut(widget);
        counter.style.duration = duration;
        // The script has refused what is over a limit.
        _ = counter.show(Reading { digits, cells: cells.into_iter().map(cell).collect() }, self.now);
        if duration == 0.0 {
            counter.settle();
        }
    }
}

impl Engine {
    /// There is none if the wheels are too large to pack.
    fn typeface(&mut self, setting: WheelSetting) -> Option<Typeface> {
        let WheelSetting { sharp, blurred, columns, rows, symbols, phases, .. } = setting;
        if !self.wheels.iter().any(|(source, _)| *source == sharp) {
            let grid = |image| TileGrid { image, columns, rows };
            let atlas = WheelAtlas::new(grid(&sharp), blurred.as_ref().map(grid), symbols, phases).ok()?;
            self.wheels.push((sharp.clone(), atlas));
        }
        let mut typeface = Typeface::new(self.wheels.iter().find(|(source, _)| *source == sharp)?.1.clone());
        (typeface.tinted, typeface.metrics) = (setting.tinted, Some(setting.metrics));
        (typeface.wheel_width, typeface.tile_left, typeface.pitch) =
            (setting.width, setting.tile_left, setting.pitch);
        Some(typeface)
    }
}
