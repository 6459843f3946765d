//! The graph of positions, measured in its SVG.

use kurbo::{BezPath, ParamCurve, Rect, Shape};

use crate::support::*;

#[test]
fn the_two_published_graphs_fit_a_page_and_nothing_collides() {
    for (options, positions, moves) in
        [("--paths all", 16, 32), ("--cards 12", 99, 140), ("", 9, 9)]
    {
        for paper in ["a4", "letter"] {
            let line = format!("solve --view graph --paper {paper} {options}");
            let svg = text(&format!("{line} --format svg"));
            let document = roxmltree::Document::parse(&svg).unwrap();
            let graph = document
                .root_element()
                .children()
                .rfind(|node| node.has_tag_name("g"))
                .unwrap();
            let paths = graph.children().filter(|node| node.has_tag_name("path"));
            let paths: Vec<(BezPath, bool)> = paths
                .map(|node| {
                    (
                        BezPath::from_svg(node.attribute("d").unwrap()).unwrap(),
                        node.attribute("fill") == Some("none"),
                    )
                })
                .collect();

            let edges: Vec<&BezPath> = paths
                .iter()
                .filter(|(_, unfilled)| *unfilled)
                .map(|(path, _)| path)
                .collect();
            let boxes = || {
                paths
                    .iter()
                    .filter(|(_, unfilled)| !unfilled)
                    .map(|(path, _)| path.bounding_box())
            };
            let nodes: Vec<Rect> = boxes().filter(|shape| shape.width() > 15.0).collect();
            let labels: Vec<Rect> = boxes()
                .filter(|shape| (7.0..10.0).contains(&shape.width()))
                .collect();
            assert_eq!(
                [nodes.len(), edges.len(), labels.len()],
                [positions, moves, moves]
            );

            let solid: Vec<Rect> = nodes
                .iter()
                .chain(&labels)
                .map(|shape| shape.inset(-0.05))
                .collect();
            for (index, shape) in solid.iter().enumerate() {
                assert!(
                    solid[..index].iter().all(|other| !other.overlaps(*shape)),
                    "{line}"
                );
            }
            let mut points = edges
                .iter()
                .flat_map(|edge| edge.segments())
                .flat_map(|curve| (0..=20).map(move |step| curve.eval(f64::from(step) / 20.0)));
            assert!(
                points.all(|point| solid.iter().all(|shape| !shape.contains(point))),
                "{line}"
            );

            let pdf = pdf(&line);
            assert_eq!(pdf.pages.len(), 1);
            assert!(pdf.pages[0].fills.iter().all(|shape| {
                pdf.pages[0]
                    .size
                    .to_rect()
                    .inset(-5.0 * MM)
                    .contains_rect(*shape)
            }));
            assert!(
                pdf.pages[0].words.iter().all(|word| word.size >= 4.5),
                "{line}"
            );
        }
    }
}

#[test]
fn dot_holds_any_size_and_a_crowded_picture_is_refused() {
    let dot = text("solve --view graph --cards 12 --paths all");
    assert_eq!(
        [
            dot.matches(" -> ").count(),
            dot.matches("penwidth").count(),
            dot.matches("peripheries").count()
        ],
        [5120, 140, 512]
    );
    assert_has(&text("solve --view graph"), &["BBBB -> BRRR [label=\"2\""]);
    Desk::new().refuses(
        "solve --view graph --cards 8 --paths all -o graph.png",
        &["64", "DOT", "--paths optimal"],
    );
}
