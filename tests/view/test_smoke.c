// Smoke in the player's fan and in lamplight, against the simulation's own lines.
#include "tests/view/shot.h"

#include "game/view/clouds.h"

// The fan and the simulation may differ this near to an outline, or to the chords of its arc.
#define NEAR_OUTLINE 0.005

static bool is_near_outline(const Scene *scene, DrawPolygon polygon, Vec place) {
    const Vec *points = scene->list.points.items + polygon.first;
    for (int i = 0; i < polygon.count; i++) {
        if (vec_segment_distance(camera_to_pixels(&scene->camera, place), points[i],
                                 points[(i + 1) % polygon.count]) <
            NEAR_OUTLINE * scene->camera.scale) {
            return true;
        }
    }
    return false;
}

typedef struct Tally {
    int reached, smoked; // the second have smoke in the way
} Tally;

// The player's sight is asked about as a light of the same reach, which follows the same rule.
static void check_fan(const Scene *scene, DrawPolygon polygon, Light light, Rng *rng,
                      Tally *tally) {
    const double reach = real_min(real_of(light.radius), 8) + 0.2;
    for (int i = 0; i < 300; i++) {
        const Vec place =
            vec_add(vec_of(light.position),
                    vec_polar(real_random(rng, 0, FULL_CIRCLE), real_random(rng, 0, reach)));
        const Point point = vec_to_point(place);
        const bool is_reached = light_reaches(scene->stage, scene->state, &light, point);
        if (drawn_over(scene, polygon, place) != is_reached &&
            !is_near_outline(scene, polygon, place)) {
            fail_msg("from (%g %g), (%g %g) is drawn wrongly", real_of(light.position.x),
                     real_of(light.position.y), place.x, place.y);
        }
        tally->reached += is_reached;
        tally->smoked += smoke_blocks(scene->stage, scene->state, light.position, point);
    }
}

TEST(sight_and_lamplight_stop_at_smoke_just_where_the_simulation_has_it) {
    Tally sight = {0};
    Tally light = {0};
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Sim *sim = sim_of_file(arena, random_level_2_file(arena, seed));
        const Shot shot = shot_open(arena, sim);
        const Scene *scene = shot.scene;
        Rng rng = {seed};
        for (int trial = 0; trial < 16; trial++) {
            scatter_clouds(sim, &rng, 1 + trial % MOST_CLOUDS);
            const Point player = sim->state->player.position = random_footing(sim, &rng);
            shoot_now(&shot, sim);
            assert_false(scene->player_fan->incomplete);
            if (!smoke_covers(sim->stage, sim->state, player)) {
                check_fan(scene, scene->list.sight.outline,
                          (Light){player, .radius = sim->stage->tuning.player_sight}, &rng, &sight);
            }
            for (int i = 0; i < scene->list.lights.count; i++) {
                check_fan(scene, scene->list.lights.items[i].outline,
                          scene->lights_in_view.items[i], &rng, &light);
            }
        }
        scene_close(shot.scene);
    }
    assert_true(sight.reached > 1000 && sight.smoked > 1000);
    assert_true(light.reached > 1000 && light.smoked > 1000);
}

TEST(a_cloud_leaves_no_sliver_between_its_sides) {
    const Sim *sim = sim_of_file(arena, FIELD);
    // Straight east, so that rays at its corners run along the fan's own.
    const Vec centre = vec_add(vec_of(sim->state->player.position), (Vec){4, 0});
    sim->state->clouds[0] = cloud_at(sim->stage, sim->state, vec_to_point(centre));
    const Shot shot = shot_open(arena, sim);
    shoot_now(&shot, sim);
    const Fan *fan = shot.scene->player_fan;
    int on_cloud = 0;
    for (int i = 0; i < fan->count; i++) {
        const Vec offset = vec_sub(fan->points[i], fan->query.eye);
        if (fabs(offset.y) < 0.3 * offset.x) {
            assert_true(offset.x < 4);
            on_cloud++;
        }
    }
    assert_true(on_cloud >= 5);
    scene_close(shot.scene);
}

TEST(in_a_cloud_the_player_sees_only_its_ground_and_no_guard_or_lamp_has_a_fan) {
    const Sim *sim = sim_of_file(arena, FIELD "lamp (2 4)\nguard Bo as lantern at (2 3) face e\n");
    const Shot shot = shot_open(arena, sim);
    const Scene *scene = shot.scene;
    sim->state->clouds[0] = cloud_at(sim->stage, sim->state, point_at(1.5, 3.5));
    shoot_now(&shot, sim);
    Point corners[CLOUD_CORNERS];
    const double area = (double)polygon_area(cloud_outline(sim->state->clouds, corners)) / 0x1p32;
    assert_near(fan_area(scene->player_fan), area, 1e-4);
    assert_int_equal(scene->list.lights.count + scene->list.cones.count, 0);

    sim->state->clouds[0].ticks_left = 0;
    shoot_now(&shot, sim);
    assert_true(fan_area(scene->player_fan) > 100);
    assert_int_equal(scene->list.lights.count, 2);
    assert_int_equal(scene->list.cones.count, 1);
    scene_close(shot.scene);
}

static double billow_opacity(const Scene *scene) {
    double sum = 0;
    for (int i = 0; i < scene->list.above.items.count; i++) {
        const DrawItem *item = &scene->list.above.items.items[i];
        sum += item->kind == DRAW_PUFF ? item->opacity : 0;
    }
    return sum;
}

TEST(a_cloud_thins_before_it_clears_but_its_whole_outline_stays_filled) {
    const Sim *sim = sim_of_file(arena, FIELD);
    const Shot shot = shot_open(arena, sim);
    Cloud *cloud = sim->state->clouds;
    *cloud = cloud_at(sim->stage, sim->state, point_at(6, 3));
    cloud->ticks_left /= 2;
    shoot_now(&shot, sim);
    const double thickest = billow_opacity(shot.scene);
    cloud->ticks_left = 1;
    shoot_now(&shot, sim);
    assert_true(billow_opacity(shot.scene) < thickest / 4);
    Vec corners[CLOUD_CORNERS];
    clouds_corners(cloud, corners);
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        assert_true(is_filled(shot.scene, vec_mix(vec_of(cloud->centre), corners[i], 0.99)));
        assert_false(is_filled(shot.scene, vec_mix(vec_of(cloud->centre), corners[i], 1.01)));
    }
    scene_close(shot.scene);
}

TEST(a_frame_with_smoke_scent_and_a_preview_allocates_nothing) {
    Sim *sim =
        sim_of_file(arena, FIELD "smoke 4\nlamp (5 5)\nguard Fang as hound at 10,1 face e\n");
    allocations_so_far();
    const Shot shot = shot_open(arena, sim);
    shoot_now(&shot, sim);
    const long before = allocations_so_far();
    shot.scene->preview = (ToolPreview){true, TOOL_SMOKE, point_at(4, 6)};
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        sim_step(sim,
                 (Command){.act = tick < 2 ? ACT_SMOKE : ACT_NONE, .aim = point_at(4, 2 + tick)});
        if (tick % 15 == 0) {
            shoot_now(&shot, sim);
        }
    }
    assert_true(billow_opacity(shot.scene) > 0);
    assert_int_equal(allocations_so_far(), before);
    scene_close(shot.scene);
}

SUITE(CASE(sight_and_lamplight_stop_at_smoke_just_where_the_simulation_has_it),
      CASE(a_cloud_leaves_no_sliver_between_its_sides),
      CASE(in_a_cloud_the_player_sees_only_its_ground_and_no_guard_or_lamp_has_a_fan),
      CASE(a_cloud_thins_before_it_clears_but_its_whole_outline_stays_filled),
      CASE(a_frame_with_smoke_scent_and_a_preview_allocates_nothing))
