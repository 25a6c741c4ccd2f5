use super::engine::{Engine, SharedWheels};
use super::messages::{CounterMessages, RowCell, WheelImages};
use super::widgets::grown;
use hudlet::typeset::{Cell, Digits, Reading, TextMetrics, TileGrid, Typeface, WheelAtlas};
use hudlet::{Counter, CounterStyle, Image};
use std::rc::{Rc, Weak};

impl CounterMessages for Engine {
    fn set_counter_style(&mut self, widget: usize, style: CounterStyle) {
        self.widgets.get_mut::<Counter>(widget).style = style;
    }

    fn set_counter_typeface(
        &mut self,
        widget: usize,
        wheels: WheelImages,
        tinted: bool,
        marks: Image,
        wheel_width: f32,
        tile_left: f32,
        pitch: f32,
        metrics: TextMetrics,
    ) {
        let wheels = shared(&mut self.wheels, wheels);
        let counter = self.widgets.get_mut::<Counter>(widget);
        match &wheels {
            Some(wheels) => {
                let mut typeface = Typeface::new(wheels.1.clone());
                (typeface.tinted, typeface.marks, typeface.metrics) = (tinted, Some(marks), Some(metrics));
                (typeface.wheel_width, typeface.tile_left, typeface.pitch) = (wheel_width, tile_left, pitch);
                counter.set_typeface(typeface);
            }
            None => {
                let style = std::mem::take(counter).style;
                counter.style = style;
            }
        }
        *grown(&mut self.wheels_in_use, widget) = wheels;
    }

    fn show_reading(&mut self, widget: usize, digits: Digits, cells: Vec<RowCell>, duration: f64) {
        let cell = |RowCell { mark, place, stride }| mark.map_or(Cell::Wheel { place, stride }, Cell::Mark);
        let counter = self.widgets.get_mut::<Counter>(widget);
        counter.style.duration = duration;
        // The script has refused what is over a limit.
        _ = counter.show(Reading { digits, cells: cells.into_iter().map(cell).collect() }, self.now);
        if duration == 0.0 {
            counter.settle();
        }
    }
}

/// There are none if the images are too large to pack.
fn shared(known: &mut Vec<Weak<SharedWheels>>, images: WheelImages) -> Option<Rc<SharedWheels>> {
    let WheelImages { sharp, blurred, columns, rows, symbols, phases } = images;
    known.retain(|wheels| wheels.strong_count() > 0);
    known.iter().filter_map(Weak::upgrade).find(|wheels| wheels.0 == sharp).or_else(|| {
        let grid = |image| TileGrid { image, columns, rows };
        let atlas = WheelAtlas::new(grid(&sharp), blurred.as_ref().map(grid), symbols, phases).ok()?;
        let wheels = Rc::new((sharp, atlas));
        known.push(Rc::downgrade(&wheels));
        Some(wheels)
    })
}
