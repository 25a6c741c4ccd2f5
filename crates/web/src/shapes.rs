//! Shapes as the script sends them.

use super::messages::{PartKind, SentShape, ShapePart};
use hudlet::{Bounds, Geometry, Image, Shape};

pub fn shape(
    SentShape { serial, parts, image, color, width, dash, arrows, fill, layer }: SentShape,
) -> Shape {
    let mut shape = Shape::new(Geometry::Line(Vec::new()));
    shape.parts = parts.into_iter().filter_map(|part| geometry(part, &image)).collect();
    (shape.id, shape.layer, shape.arrows) = (Some(serial as u64), layer, arrows);
    (shape.color, shape.width, shape.dash, shape.fill) = (color, width, dash, fill);
    shape
}

fn geometry(ShapePart { kind, paths }: ShapePart, image: &Option<Image>) -> Option<Geometry> {
    let points = |path: &Vec<f64>| path.as_chunks().0.to_vec();
    Some(match (kind, &paths.first()?[..]) {
        (PartKind::Circle, &[x, y, radius]) => Geometry::Circle([x, y], radius),
        (PartKind::Image, &[west, south, east, north]) => {
            // A clear pixel holds the image's place until the image has loaded.
            let image = image.clone().or_else(|| Image::from_rgba(1, 1, vec![0; 4]).ok())?;
            Geometry::Image(image, Bounds::new(west, south, east, north))
        }
        (PartKind::Polygon, _) => Geometry::Polygon(paths.iter().map(points).collect()),
        _ => Geometry::Line(points(&paths[0])),
    })
}
