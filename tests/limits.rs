//! The manual's table of limits is true: a call works at each number in it, and is refused just past that number.

use std::ptr::null;

use aimcast_tools::camera::{camera, pixel_ray};
use aimcast_tools::shapes::mesh_desc;
use aimcast_tools::*;
use glam::{DVec2, DVec3, IVec3};

/// The numbers in the row of the table that starts with `what`.
fn stated<const COUNT: usize>(what: &str) -> [f64; COUNT] {
    let page = include_str!("../docs/conventions.md");
    let row = page.lines().find_map(|line| line.strip_prefix(&format!("| {what} |")));
    let words = row.unwrap_or_else(|| panic!("no row for {what:?}")).split(' ');
    let numbers: Vec<_> = words.filter_map(|word| word.replace([',', ';'], "").parse().ok()).collect();
    numbers.try_into().unwrap_or_else(|numbers| panic!("{what:?} has the numbers {numbers:?}"))
}

#[track_caller]
fn assert_edge<N: Copy, T>(at: N, past: N, call: impl Fn(N) -> Result<T, Failure>) {
    call(at).unwrap_or_else(|failure| panic!("refused at the limit: {failure}"));
    let status = call(past).err().map(|failure| failure.status);
    assert!(
        matches!(status, Some(AIMCAST_OVER_LIMIT | AIMCAST_INVALID_ARGUMENT)),
        "{status:?} past the limit"
    );
}

#[track_caller]
fn assert_most<T>(most: f64, call: impl Fn(usize) -> Result<T, Failure>) {
    assert_edge(most as usize, most as usize + 1, call);
}

#[track_caller]
fn assert_range<T>([least, most]: [f64; 2], call: impl Fn(f64) -> Result<T, Failure>) {
    assert_edge(least, least.next_down(), &call);
    assert_edge(most, most.next_up(), &call);
}

/// For a count that is too large to reach here. The call is refused before it reads its arrays.
#[track_caller]
fn assert_refused_past(most: f64, call: impl Fn(usize) -> Result<(), Failure>) {
    assert_refused(call(most as usize + 1), AIMCAST_OVER_LIMIT, &most.to_string());
}

fn worlds() {
    let desc = world_desc(AIMCAST_HOST_MINECRAFT);
    let [worlds] = stated("Worlds at once");
    assert_most(worlds, |count| (0..count).map(|_| World::with_desc(&desc)).collect::<Result<Vec<_>, _>>());
    let scales = stated("Cell size, units per metre, a part's scale");
    assert_range(scales, |cell_size| World::with_desc(&AimcastWorldDesc { cell_size, ..desc }));
    assert_range(scales, |units_per_meter| World::with_desc(&AimcastWorldDesc { units_per_meter, ..desc }));
}

fn blocks(world: &World) {
    let [least, most] = stated("A cell's coordinates").map(|cell| cell as i32);
    for (at, past) in [(least, least - 1), (most, most + 1)] {
        assert_edge(at, past, |cell| world.set_cell(IVec3::splat(cell), 0));
        assert_edge(at >> 4, past >> 4, |section| world.load_packed(IVec3::splat(section), &[0], 0, &[]));
    }
    let [palette] = stated("Blocks in a section's palette");
    assert_most(palette, |count| world.load_section(IVec3::ZERO, &vec![0; count], &[0; 4096]));

    let [shapes, boxes, low, high] = stated("Shapes listed for a block; boxes in each");
    let add_shape =
        |block: Block, _| block.with_condition(0, &[], |shape| shape.with_traits = AIMCAST_TRAIT_SNEAKING);
    assert_most(shapes, |count| world.register(1, &(0..count).fold(Block::default(), add_shape)));
    assert_most(boxes, |count| world.register(1, &Block::outline(&vec![CUBE; count])));
    assert_range([low, high], |x| world.register(1, &Block::outline(&[hitbox::bounds([x; 3], [x; 3])])));

    let [name, whole] = stated("A block state's text");
    let padded = |text: &str, length: usize| text.to_owned() + &" ".repeat(length - text.len());
    assert_most(name, |length| world.register_vanilla(1, padded("stone", length)));
    assert_most(whole, |length| world.register_vanilla(1, padded("chest{Items:[]}", length)));
}

fn entities(world: &World) {
    let ball = world.sphere(DVec3::ZERO, 1.0).unwrap();
    let [parts, points] = stated("Parts; lock points");
    assert_most(parts, |count| world.add(&Entity::of_parts(vec![part(ball); count], DVec3::ZERO)));
    let point = lock_point(DVec3::ZERO, 0.0);
    assert_most(points, |count| world.add(&Entity::new(ball, DVec3::ZERO).points(vec![point; count])));
    assert_range(stated("Cell size, units per metre, a part's scale"), |scale| {
        let scaled = AimcastPart { scale: DVec3::splat(-scale).into(), ..part(ball) };
        world.add(&Entity::of_parts(vec![scaled], DVec3::ZERO))
    });
    let ([entities], desc) = (stated("Entities; shapes"), Entity::dragon(DVec3::ZERO).raw());
    assert_refused_past(entities, |count| {
        check(unsafe { aimcast_entity_add(world.handle(), &desc, count, size_of_val(&desc), &mut 0) })
    });
}

fn shapes(world: &World) {
    let [points] = stated("Points of a hull");
    assert_most(points, |count| world.hull(&Vec::from_iter(DVec3::AXES.into_iter().cycle().take(count))));
    let mesh = mesh_desc(&[[0.0; 3]], &[[0_u32; 3]]);
    let create = |desc| world.mesh_with(&desc).map(drop);
    let [most] = stated("Triangles; vertices");
    assert_refused_past(most, |triangle_count| create(AimcastMeshDesc { triangle_count, ..mesh }));
    assert_refused_past(most, |vertex_count| create(AimcastMeshDesc { vertex_count, ..mesh }));
    let [least, most] = stated("A mesh's vertex stride").map(|bytes| bytes as u32);
    for (at, past) in [(least, least - 1), (most, most + 1)] {
        assert_edge(at, past, |vertex_stride| create(AimcastMeshDesc { vertex_stride, ..mesh }));
    }
}

fn queries(world: &World) {
    let [most] = stated("A coordinate or a length");
    assert_range([-most, most], |x| world.ray_cast(&ray([x; 3], DVec3::X, f64::MAX), &filter()));
    assert_range([0.0, most], |radius| {
        world.sphere_cast(&ray(DVec3::ZERO, DVec3::X, 1.0), radius, &filter())
    });
    let [reach] = stated("Reach under the vanilla rule");
    let vanilla = AimcastFilter { flags: AIMCAST_FILTER_VANILLA_RULE, ..filter() };
    assert_range([0.0, reach], |reach| world.ray_cast(&ray(DVec3::ZERO, DVec3::X, reach), &vanilla));

    let [ignored] = stated("Entities in a filter's ignore list");
    assert_most(ignored, |ignore_count| {
        let ignore = vec![0; ignore_count];
        let filter = AimcastFilter { ignore: ignore.as_ptr(), ignore_count, ..filter() };
        world.ray_cast(&ray(DVec3::ZERO, DVec3::X, 1.0), &filter)
    });
    let [items] = stated("Items in one call's array");
    assert_refused_past(items, |count| {
        check(unsafe { aimcast_entity_remove(world.handle(), null(), count) })
    });

    let usual = camera(AIMCAST_HOST_MINECRAFT);
    let cast = |camera| pixel_ray(&camera, DVec2::ZERO);
    let [least, pinhole, panorama] = stated("A field of view");
    assert_range([least, pinhole], |fov| cast(AimcastCamera { fov, ..usual }));
    assert_range([least, panorama], |fov| {
        cast(AimcastCamera { fov, lens: AIMCAST_LENS_EQUAL_ANGLE, ..usual })
    });
    let sizes = stated("A viewport's size, an orthographic height");
    assert_range(sizes, |size| cast(AimcastCamera { viewport_size: DVec2::splat(size).into(), ..usual }));
    assert_range(sizes, |ortho_height| {
        cast(AimcastCamera { ortho_height, lens: AIMCAST_LENS_ORTHOGRAPHIC, ..usual })
    });
}

/// One test, because no other world may exist while the worlds are counted.
#[test]
fn each_limit_is_where_the_manual_says() {
    worlds();
    for topic in [blocks, entities, shapes, queries] {
        topic(&World::new());
    }
}
