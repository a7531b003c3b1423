from driver import WindowTest, layer, layer_ids


def points_of(window, layer_id):
    return layer(window.settle(), layer_id)["points"]


def in_view(window, east, south):
    x, y = window.place("view")
    return x + east, y + south


class Drawing(WindowTest):
    def draw(self, window, tool, offsets):
        window.click("tool:" + tool)
        for offset in offsets:
            window.click(in_view(window, *offset))

    def test_clicks_draw_a_path_whose_points_can_be_dragged_inserted_and_deleted(self):
        window = self.open()
        self.draw(window, "Range", [(-150, 0), (0, 0), (150, 0), (150, 90)])
        window.key("BackSpace")
        window.key("Return")
        state = window.settle(lambda state: state["tool"] == "")
        pixel = state["metres_per_pixel"]
        self.assertEqual(layer_ids(state), ["hills", "lift", "range"])
        for point, east in zip(points_of(window, "range"), (-150, 0, 150), strict=True):
            self.assertAlmostEqual(point[0] / pixel, east, delta=2)

        window.drag(in_view(window, 75, 0), (0, -40))
        self.assertAlmostEqual(points_of(window, "range")[2][1] / pixel, 40, delta=2)
        window.drag("point:0", (0, 60))
        self.assertAlmostEqual(points_of(window, "range")[0][1] / pixel, -60, delta=2)
        self.assertEqual(window.settle()["center"], state["center"])
        window.enter("point.elevation", 900)
        self.assertEqual(points_of(window, "range")[0][2], {"elevation": 900})
        window.click("point:1", button=3)
        window.key("Delete")
        self.assertEqual(len(points_of(window, "range")), 2)
        for _ in range(5):
            window.key("ctrl+z")
        self.assertEqual(window.settle()["recipe"], state["recipe"])

    def test_an_outline_closes_on_its_first_point_and_is_selected_by_a_click(self):
        window = self.open()
        before = window.picture()
        self.draw(window, "Lake", [(-80, 60), (80, 60), (0, -80), (-80, 60)])
        self.assertEqual((window.settle()["tool"], len(points_of(window, "lake"))), ("", 3))
        window.click("layer:hills")
        self.assertNotEqual(window.picture(), before)
        window.click(in_view(window, 80, 60))
        self.assertEqual(window.settle()["selected"], "lake")

    def test_a_drag_pans_while_a_path_is_being_drawn(self):
        window = self.open()
        self.draw(window, "Road", [(0, 0)])
        window.drag(in_view(window, 100, 100), (60, 0))
        state = window.settle()
        self.assertLess(state["center"][0], 0)
        self.assertEqual((state["tool"], len(points_of(window, "road"))), ("Road", 1))

    def test_a_stroke_is_one_undo_step_and_raises_the_ground_under_it(self):
        window = self.open()
        middle = in_view(window, 0, 0)
        window.move(middle)
        before = window.settle()["probe"]["height"]
        window.click("tool:Sculpt")
        window.enter("brush.height", 70)
        window.drag(in_view(window, -100, 0), (200, 0), steps=8)
        window.move(middle)
        state = window.settle()
        self.assertIn("brush cursor", state["controls"])
        self.assertAlmostEqual(state["probe"]["height"], before + 70, delta=0.5)
        self.assertEqual((state["undo_steps"], state["center"]), (1, [0, 0]))

    def test_points_and_strokes_land_under_the_pointer_in_3d(self):
        window = self.open(self.recipe, "--view", "3d", size=(900, 600))
        window.move(in_view(window, 40, 60))
        ground = window.settle()["probe"]["at"]
        self.draw(window, "Road", [(40, 60), (-90, 120)])
        window.key("Return")
        self.assertAlmostEqual(points_of(window, "road")[0][0], ground[0], delta=30)
        self.assertAlmostEqual(points_of(window, "road")[0][1], ground[1], delta=30)
        for shown, clicked in zip(window.place("point:0"), in_view(window, 40, 60)):
            self.assertAlmostEqual(shown, clicked, delta=4)
        window.drag("point:0", (50, 0), steps=2)
        self.assertGreater(points_of(window, "road")[0][0], ground[0] + 300)

        window.click("tool:Paint")
        window.drag(in_view(window, 40, 60), (30, 0), steps=2)
        stroke, = layer(window.settle(), "paint")["strokes"]
        self.assertAlmostEqual(stroke["points"][0][0], ground[0], delta=30)

    def test_a_notice_leaves_the_tools_hint_in_sight(self):
        window = self.open()
        window.enter("octaves", "900")
        window.click("tool:Road")
        window.settle(lambda state: {"notice 0", "tool hint"} <= set(state["controls"]))
        self.assertLess(window.box("notice 0")[3], window.box("tool hint")[1])

    def test_a_road_finds_its_own_route(self):
        window = self.open()
        self.draw(window, "Road", [(-60, 40), (60, -40)])
        window.click("Find a route")
        window.settle(lambda state: len(layer(state, "road")["points"]) > 5)
        window.key("ctrl+z")
        self.assertEqual(len(points_of(window, "road")), 2)
