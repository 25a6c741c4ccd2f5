use super::engine::{Engine, SharedWheels};
use super::messages::{CounterMessages, EasingCurve, RowCell, TextMessages, WheelImages, WheelSetting};
use super::widgets::grown;
use hudlet::typeset::{Cell, Digits, Reading, TileGrid, Typeface, WheelAtlas};
use hudlet::{CounterStyle, Image};
use std::rc::{Rc, Weak};

impl CounterMessages for Engine {
    fn set_counter_style(&mut self, widget: usize, mut style: CounterStyle, easing: EasingCurve) {
        style.easing = easing.into();
        self.widgets.counter_mut(widget).style = style;
    }
}

impl TextMessages for Engine {
    fn set_counter_typeface(
        &mut self,
        widget: usize,
        whole: WheelSetting,
        fraction: Option<WheelSetting>,
        marks: Image,
    ) {
        let (wheels, typeface) = typeface_of(&mut self.wheels, whole).unzip();
        let (small_wheels, fraction) =
            fraction.and_then(|setting| typeface_of(&mut self.wheels, setting)).unzip();
        let counter = self.widgets.counter_mut(widget);
        match typeface {
            Some(mut typeface) => {
                (typeface.marks, typeface.fraction) = (Some(marks), fraction.map(Box::new));
                counter.set_typeface(typeface);
            }
            None => {
                let style = std::mem::take(counter).style;
                counter.style = style;
            }
        }
        *grown(&mut self.wheels_in_use, widget) = [wheels, small_wheels];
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

fn typeface_of(
    known: &mut Vec<Weak<SharedWheels>>,
    setting: WheelSetting,
) -> Option<(Rc<SharedWheels>, Typeface)> {
    let wheels = shared(known, setting.images)?;
    let mut typeface = Typeface::new(wheels.1.clone());
    (typeface.tinted, typeface.metrics) = (setting.tinted, Some(setting.metrics));
    (typeface.wheel_width, typeface.tile_left, typeface.pitch) =
        (setting.width, setting.tile_left, setting.pitch);
    Some((wheels, typeface))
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
