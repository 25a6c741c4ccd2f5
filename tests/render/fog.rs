use crate::layers::restyle;
use crate::minimap::{draw, map, marker};
use crate::support::renderer;
use hudlet::{Color, View};

#[test]
fn a_reveal_is_a_circle_with_a_soft_edge_within_the_bounds() {
    let mut map = map(|style| style.fog = true);
    map.reveal(50.0, 70.0, 30.0);
    for (zoom, rotation) in [(1.0, 0.0), (0.7, 25.0), (3.0, 130.0)] {
        let mut view = View::new(60.0, 60.0, zoom);
        view.rotation = rotation;
        map.set_view(view);
        let mut soft = 0;
        for (x, y, [.., alpha]) in draw(&mut renderer(), &mut map, 0.0).all() {
            let [across, down] = map.unproject(f64::from(x) + 0.5, f64::from(y) + 0.5);
            let distance = (across - 50.0).hypot(down - 70.0);
            let outside = (across - 64.0).abs().max((down - 64.0).abs()) - 64.0;
            if distance < 26.0 || outside > 1.0 {
                assert_eq!(alpha, 0, "at {x}, {y}");
            } else if distance > 34.0 && outside < -1.0 {
                assert_eq!(alpha, 255, "at {x}, {y}");
            } else if (distance - 30.0).abs() < 0.2 {
                assert!(alpha.abs_diff(128) < 16, "{alpha} at {x}, {y}");
                soft += 1;
            }
        }
        assert!(soft > 20);
    }
}

#[test]
fn even_clear_fog_hides_markers_and_trails_but_not_pinned_markers() {
    for fog in [Color::rgba(0), Color::rgb(0x00_00ff)] {
        let mut map =
            map(|style| (style.fog, style.fog_color, style.color) = (true, fog, Color::rgb(0xff_0000)));
        restyle(&mut map, 0, |style| style.trail = 10_000.0);
        let markers = |x| {
            [
                marker(x, 30.0, |_| {}),
                marker(100.0, 100.0, |dot| dot.pinned = true),
                marker(20.0, 40.0, |_| {}),
            ]
        };
        map.set_markers(&markers(10.0), 0.0).unwrap();
        map.set_markers(&markers(100.0), 10.0).unwrap();
        map.reveal(30.0, 35.0, 25.0);
        let pixels = draw(&mut renderer(), &mut map, 10.0);
        let reds = [(100, 30), (80, 30), (100, 100), (20, 40)].map(|(x, y)| pixels.at(x, y)[0]);
        assert_eq!(reds, [0, 0, 255, 255]);
        assert!(pixels.at(40, 30)[0] > 80);
    }
}
